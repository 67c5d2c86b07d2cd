use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, Command, Stdio};

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn it_serves_the_site_alone_to_this_computer_alone() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    fs::create_dir_all(folder.path().join("site/api"))?;
    for name in [
        "secret",
        "site/404.html",
        "site/api/index.html",
        "site/é.js",
        "site/a.wasm",
    ] {
        fs::write(folder.path().join(name), name)?;
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_guesswork-server"));
    command.current_dir(&folder).args(["site", "0"]);
    let mut server = Server(command.stderr(Stdio::piped()).spawn()?);
    let mut said = String::new();
    BufReader::new(server.0.stderr.as_mut().unwrap()).read_line(&mut said)?;
    let address: SocketAddr = said.split('/').nth(2).expect(&said).parse()?;
    assert!(address.ip().is_loopback());

    for (target, header, body) in [
        ("/api/?search=x", "no-cache", "site/api/index.html"),
        ("/api", "location: /api/\r", ""),
        ("/%C3%A9.js", "text/javascript", "site/é.js"),
        ("/a.wasm", "application/wasm", "site/a.wasm"),
        ("/../secret", "404 Not Found", "site/404.html"),
    ] {
        let mut stream = TcpStream::connect(address)?;
        write!(stream, "GET {target} HTTP/1.0\r\n\r\n")?;
        let answer = io::read_to_string(stream)?;
        assert!(
            answer.contains(header) && answer.ends_with(body),
            "{answer}"
        );
    }
    Ok(())
}
