//! Serves the built book to this computer alone.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result};
use percent_encoding::percent_decode_str;

const MAX_REQUEST_BYTES: u64 = 64 * 1024;
const PATIENCE: Duration = Duration::from_secs(60);

pub fn listen(port: u16) -> Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot serve on port {port}, so choose another with --port"))
}

/// Answers with the files in `site`, until the process ends.
pub fn serve(listener: &TcpListener, site: &Path) {
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            // A browser opens spare connections and drops them, so an error here means nothing.
            scope.spawn(move || answer(&stream, site).ok());
        }
    });
}

fn answer(mut stream: &TcpStream, site: &Path) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    let mut lines = BufReader::new(stream.take(MAX_REQUEST_BYTES)).lines();
    let request = lines.next().transpose()?.unwrap_or_default();
    // Closing a connection with the headers unread would reset it.
    while lines
        .next()
        .transpose()?
        .is_some_and(|line| !line.is_empty())
    {}

    let mut words = request.split(' ');
    let (method, target) = (words.next().unwrap_or(""), words.next().unwrap_or(""));
    let (status, header, body) = reply(method, target, site);
    let head = format!(
        "HTTP/1.1 {status}\r\n{header}\r\nContent-Length: {}\r\n\
         Cache-Control: no-cache\r\nConnection: close\r\n\r\n",
        body.len()
    );
    stream.write_all(head.as_bytes())?;
    stream.write_all(if method == "HEAD" { &[] } else { &body })
}

/// The status, one header and the body.
fn reply(method: &str, target: &str, site: &Path) -> (&'static str, String, Vec<u8>) {
    if !["GET", "HEAD"].contains(&method) {
        return ("405 Method Not Allowed", "Allow: GET, HEAD".into(), vec![]);
    }
    let address = target.split('?').next().unwrap_or(target);
    if let Some(mut file) = file_at(address, site) {
        if address.ends_with('/') {
            file.push("index.html");
        } else if file.is_dir() {
            // The links in a folder's page are relative to the folder.
            let folder = address.trim_start_matches('/');
            return ("302 Found", format!("Location: /{folder}/"), vec![]);
        }
        if let Ok(body) = fs::read(&file) {
            return ("200 OK", content_type(&file), body);
        }
    }
    let page = site.join("404.html");
    let body = fs::read(&page).unwrap_or_default();
    ("404 Not Found", content_type(&page), body)
}

/// `None` for an address that could lead out of `site`, on any system.
fn file_at(address: &str, site: &Path) -> Option<PathBuf> {
    let path = percent_decode_str(address.strip_prefix('/')?);
    let mut file = site.to_owned();
    for name in path.decode_utf8().ok()?.split('/') {
        if name.starts_with('.') || name.contains(['\\', ':']) {
            return None;
        }
        file.push(name);
    }
    Some(file)
}

/// From a table of our own, because on Windows the system's may call a script plain text.
fn content_type(file: &Path) -> String {
    let kind = match file.extension().and_then(|ending| ending.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js" | "mjs") => "text/javascript; charset=utf-8",
        Some("txt" | "md") => "text/plain; charset=utf-8",
        Some("json") => "application/json",
        Some("ipynb") => "application/x-ipynb+json",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("jpg" | "jpeg") => "image/jpeg",
        Some("gif") => "image/gif",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    };
    format!("Content-Type: {kind}")
}

#[cfg(test)]
mod tests {
    use std::net::SocketAddr;

    use tempfile::TempDir;

    use super::*;

    /// A site with a file beside it that must not be served.
    fn start() -> (TempDir, SocketAddr) {
        let folder = TempDir::new().unwrap();
        let site = folder.path().join("site");
        fs::create_dir_all(site.join("api")).unwrap();
        fs::write(folder.path().join("secret"), "secret").unwrap();
        for name in [
            "index.html",
            "404.html",
            "api/index.html",
            "é x.js",
            "a.wasm",
        ] {
            fs::write(site.join(name), name).unwrap();
        }
        let listener = listen(0).unwrap();
        let address = listener.local_addr().unwrap();
        thread::spawn(move || serve(&listener, &site));
        (folder, address)
    }

    fn ask(address: SocketAddr, request: &str) -> String {
        let mut stream = TcpStream::connect(address).unwrap();
        write!(stream, "{request} HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
        io::read_to_string(stream).unwrap()
    }

    #[test]
    fn files_come_with_their_types_while_another_connection_is_silent() {
        let (_folder, address) = start();
        assert!(address.ip().is_loopback());
        let _silent = TcpStream::connect(address).unwrap();
        for (request, part, body) in [
            ("GET /", "text/html", "index.html"),
            ("GET /api/?search=x", "200 OK", "api/index.html"),
            ("GET /api", "Location: /api/\r", ""),
            ("GET /%C3%A9%20x.js", "text/javascript", "é x.js"),
            ("GET /a.wasm", "application/wasm", "a.wasm"),
            ("HEAD /a.wasm", "Content-Length: 6", ""),
            ("GET /missing", "404 Not Found", "404.html"),
            ("POST /", "405", ""),
        ] {
            let answer = ask(address, request);
            let (head, rest) = answer.split_once("\r\n\r\n").unwrap();
            assert!(head.contains(part) && rest == body, "{request}: {answer}");
        }
    }

    #[test]
    fn nothing_outside_the_site_is_served() {
        let (folder, address) = start();
        let whole = format!("/{}", folder.path().join("secret").display());
        for target in [
            "/../secret",
            "/%2e%2e%2fsecret",
            "/api\\..\\..\\secret",
            "/%ff",
            "/%00",
            "",
            &whole,
        ] {
            let answer = ask(address, &format!("GET {target}"));
            assert!(answer.starts_with("HTTP/1.1 404"), "{target}: {answer}");
        }
    }
}
