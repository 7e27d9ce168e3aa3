//! The page and its messages over HTTP, for a browser on this machine.
//!
//! Any site that the browser has open can send requests here. So each needs the token, and a foreign `Host` (DNS
//! rebinding) or `Origin` is refused.

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, Method, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use mdl_preview::{Host, Preview};
use serde_json::{Value, json};
use tokio::sync::watch;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src data: blob:; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const LARGEST_MESSAGE: usize = 16 << 20;
/// Shorter than a browser's patience with a request.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

pub struct Loopback {
    listener: TcpListener,
    site: Arc<Site>,
}

struct Site {
    port: u16,
    token: String,
    host: Arc<dyn Host>,
    preview: Preview,
    changes: watch::Receiver<u64>,
}

impl Loopback {
    /// Port 0 takes a free one. `changes` counts up whenever the page should ask again.
    pub fn bind(port: u16, host: Arc<dyn Host>, changes: watch::Receiver<u64>) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        let mut secret = [0; 16];
        getrandom::fill(&mut secret).map_err(|error| io::Error::other(error.to_string()))?;
        let token = format!("{:032x}", u128::from_le_bytes(secret));
        let site = Site {
            port: listener.local_addr()?.port(),
            token,
            host,
            preview: Preview::default(),
            changes,
        };
        Ok(Self {
            listener,
            site: Arc::new(site),
        })
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.site.port, self.site.token)
    }

    /// Serves for as long as the runtime lives.
    pub async fn serve(self) -> io::Result<()> {
        let router = Router::new().fallback(respond).with_state(self.site);
        axum::serve(tokio::net::TcpListener::from_std(self.listener)?, router).await
    }
}

impl Site {
    /// Why the request is refused, if it is. The words are fixed, so they tell a stranger nothing.
    fn refusal(&self, headers: &HeaderMap, token: &str) -> Option<&'static str> {
        let text = |name| {
            headers
                .get(name)
                .map(|value| value.to_str().unwrap_or_default())
        };
        let host = text(header::HOST).unwrap_or_default();
        if !is_loopback(host) {
            return Some(
                "The preview answers only to the host names localhost, 127.0.0.1 and [::1], on any port.",
            );
        }
        if text(header::ORIGIN).is_some_and(|origin| origin.strip_prefix("http://") != Some(host)) {
            return Some("The request comes from another site: its Origin differs from its Host.");
        }
        if !self.is_token(token) {
            return Some(
                "The URL lacks this preview's token. Open the whole URL that mdl printed when it last started.",
            );
        }
        None
    }

    /// Every byte is compared, so the time taken does not tell how much of a guess was right.
    fn is_token(&self, token: &str) -> bool {
        let difference = token
            .bytes()
            .zip(self.token.bytes())
            .fold(0, |difference, (a, b)| difference | (a ^ b));
        token.len() == self.token.len() && difference == 0
    }
}

/// The port may be any, since a forwarded one differs from ours.
fn is_loopback(host: &str) -> bool {
    let name = match host.rsplit_once(':') {
        Some((name, port)) if port.parse::<u16>().is_ok() => name,
        _ => host,
    };
    ["127.0.0.1", "localhost", "[::1]"]
        .iter()
        .any(|known| name.eq_ignore_ascii_case(known))
}

async fn respond(State(site): State<Arc<Site>>, request: Request) -> Response {
    let response = route(site, request).await;
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::CACHE_CONTROL, "no-store"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (headers, response).into_response()
}

async fn route(site: Arc<Site>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let path = head.uri.path().trim_start_matches('/');
    let (token, name) = path.split_once('/').unwrap_or((path, ""));
    if let Some(refusal) = site.refusal(&head.headers, token) {
        return (StatusCode::FORBIDDEN, refusal).into_response();
    }
    match (&head.method, name) {
        (&Method::POST, "api") => match answer(site, body).await {
            Some(answer) => (
                [(header::CONTENT_TYPE, "application/json")],
                answer.to_string(),
            )
                .into_response(),
            None => (
                StatusCode::BAD_REQUEST,
                "The message is too large, or is not JSON.",
            )
                .into_response(),
        },
        // The page names its files relative to the final slash.
        (&Method::GET | &Method::HEAD, _) if path == token => {
            Redirect::temporary(&format!("/{token}/")).into_response()
        }
        (&Method::GET | &Method::HEAD, "") => page_file("index.html"),
        (&Method::GET | &Method::HEAD, name) => page_file(name),
        _ => StatusCode::METHOD_NOT_ALLOWED.into_response(),
    }
}

fn page_file(name: &str) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => "text/javascript; charset=utf-8",
    };
    match mdl_preview::page_file(name) {
        Some(file) => ([(header::CONTENT_TYPE, kind)], file).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

async fn answer(site: Arc<Site>, body: Body) -> Option<Value> {
    let message: Value =
        serde_json::from_slice(&to_bytes(body, LARGEST_MESSAGE).await.ok()?).ok()?;
    if message["type"] == "wait" {
        let mut changes = site.changes.clone();
        _ = tokio::time::timeout(
            LONGEST_WAIT,
            changes.wait_for(|&change| message["seen"] != change),
        )
        .await;
        return Some(json!({ "change": *changes.borrow() }));
    }
    let work = tokio::task::spawn_blocking(move || site.preview.answer(&*site.host, message));
    Some(
        work.await
            .unwrap_or_else(|_panic| json!({ "error": "an internal error" })),
    )
}
