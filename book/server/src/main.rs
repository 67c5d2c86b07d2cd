//! `guesswork-server FOLDER PORT` serves the built book to this computer alone.
//!
//! It is a program of its own, so that only `cargo xtask book --serve` waits for it to compile.

use std::net::Ipv4Addr;
use std::path::Path;

use anyhow::{Result, bail};
use axum::Router;
use axum::http::header::{CACHE_CONTROL, HeaderValue};
use tokio::net::TcpListener;
use tower_http::services::{ServeDir, ServeFile};
use tower_http::set_header::SetResponseHeaderLayer;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [site, port] = arguments.as_slice() else {
        bail!("usage: guesswork-server FOLDER PORT");
    };
    let listener =
        TcpListener::bind((Ipv4Addr::LOCALHOST, port.to_string_lossy().parse()?)).await?;
    let missing = ServeFile::new(Path::new(site).join("404.html"));
    // A browser must not keep a page of an earlier build.
    let fresh = HeaderValue::from_static("no-cache");
    let files = Router::new()
        .fallback_service(ServeDir::new(site).not_found_service(missing))
        .layer(SetResponseHeaderLayer::overriding(CACHE_CONTROL, fresh));
    let address = listener.local_addr()?;
    eprintln!("==> The book is at http://{address}/. Press Ctrl-C to stop.");
    Ok(axum::serve(listener, files).await?)
}
