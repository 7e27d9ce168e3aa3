//! Which requests the server answers.

use std::io::{Read, Write};
use std::net::TcpStream;

use mdl_loopback::Loopback;

use crate::session::{MAZE, Session};

#[test]
fn the_server_answers_only_its_own_page() {
    let session = Session::new("a.maze", Some(MAZE));
    let server = Loopback::bind(0, session.host.clone(), session.host.changes()).unwrap();
    let url = server.url();
    let (address, token) = url
        .strip_prefix("http://")
        .unwrap()
        .trim_end_matches('/')
        .split_once('/')
        .unwrap();
    let runtime = tokio::runtime::Runtime::new().unwrap();
    runtime.spawn(server.serve());
    let ask = |start: &str, host: &str, more: &str| {
        let (mut stream, mut response) = (TcpStream::connect(address).unwrap(), String::new());
        let rest = "Connection: close\r\nContent-Length: 16\r\n\r\n{\"type\":\"state\"}";
        stream
            .write_all(format!("{start} HTTP/1.1\r\nHost: {host}\r\n{more}{rest}").as_bytes())
            .unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    };
    let status = |start: &str, host: &str, more: &str| ask(start, host, more)[9..12].to_owned();
    let api = &format!("POST /{token}/api");
    assert!(
        ask(&format!("GET /{token}/"), address, "")
            .contains("content-security-policy: default-src 'none'")
    );
    assert!(ask(api, address, &format!("Origin: http://{address}\r\n")).contains("a.maze"));
    for host in [
        "localhost:9000",
        "127.0.0.1:1",
        "[::1]:9000",
        "[::1]",
        "LocalHost",
    ] {
        assert_eq!(
            status(api, host, &format!("Origin: http://{host}\r\n")),
            "200",
            "{host}"
        );
    }
    for (start, host, more, cause) in [
        ("POST /api", address, "", "token"),
        ("GET /", "localhost:9000", "", "token"),
        (
            &format!("POST /{}/api", "0".repeat(32)),
            address,
            "",
            "token",
        ),
        (&format!("POST /{}/api", &token[..8]), address, "", "token"),
        (api, "elsewhere.example", "", "host names"),
        (api, "localhost.elsewhere.example:9000", "", "host names"),
        (api, "localhost:9000@elsewhere.example", "", "host names"),
        (
            api,
            address,
            "Origin: http://elsewhere.example\r\n",
            "Origin",
        ),
        (
            api,
            "localhost:9000",
            "Origin: http://localhost:9001\r\n",
            "Origin",
        ),
        (api, address, "Origin: null\r\n", "Origin"),
    ] {
        let response = ask(start, host, more);
        assert!(
            response.starts_with("HTTP/1.1 403") && response.contains(cause),
            "{start} {host} {more}: {response}"
        );
    }
    assert!(
        ask(&format!("GET /{token}"), address, "").contains(&format!("location: /{token}/\r\n"))
    );
    assert_eq!(
        status(&format!("GET /{token}/../Cargo.toml"), address, ""),
        "404"
    );
}
