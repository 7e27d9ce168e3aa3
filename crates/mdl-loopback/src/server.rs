//! The page and its messages over HTTP, for a browser on this machine.
//!
//! `GET /TOKEN/NAME` gives a file of the page, and `POST /TOKEN/api` replies to a message.

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use futures::executor::block_on;
use mdl_preview::{Host, Preview};
use serde::Serialize;
use serde_json::Value;
use tokio::sync::watch;

use crate::access::{self, Token};

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src data: blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";
const MOST_MESSAGE_BYTES: usize = 16 << 20;
/// Shorter than a browser's patience with a request.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

pub struct Loopback {
    listener: TcpListener,
    site: Arc<Site>,
}

struct Site {
    port: u16,
    token: Token,
    host: Arc<dyn Host>,
    preview: Preview,
    changes: watch::Receiver<u64>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Reply {
    Preview(Value),
    /// The reply to `wait`: how many changes there have been.
    Waited {
        change: u64,
    },
    Error {
        error: &'static str,
    },
}

impl Loopback {
    /// Port 0 takes a free one. `changes` counts up whenever the page should ask again.
    pub fn bind(port: u16, host: Arc<dyn Host>, changes: watch::Receiver<u64>) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        let site = Site {
            port: listener.local_addr()?.port(),
            token: Token::random()?,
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

async fn respond(State(site): State<Arc<Site>>, request: Request) -> Response {
    let response = dispatch(site, request).await;
    let headers = [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::CACHE_CONTROL, "no-store"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (headers, response).into_response()
}

async fn dispatch(site: Arc<Site>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let path = head.uri.path().trim_start_matches('/');
    let (token, name) = path.split_once('/').unwrap_or((path, ""));
    if let Err(refusal) = access::check(&head.headers, token, &site.token) {
        return (StatusCode::FORBIDDEN, refusal).into_response();
    }

    if head.method == Method::POST && name == "api" {
        return respond_to_message(site, body).await;
    }
    if head.method != Method::GET && head.method != Method::HEAD {
        return StatusCode::METHOD_NOT_ALLOWED.into_response();
    }
    // The page names its files relative to the final slash, so it needs one.
    if path == token {
        return Redirect::temporary(&format!("/{token}/")).into_response();
    }
    if name.is_empty() {
        return respond_with_file("index.html");
    }
    respond_with_file(name)
}

fn respond_with_file(name: &str) -> Response {
    let Some(content) = mdl_preview::page_file(name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let content_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => "text/javascript; charset=utf-8",
    };
    ([(header::CONTENT_TYPE, content_type)], content).into_response()
}

async fn respond_to_message(site: Arc<Site>, body: Body) -> Response {
    let Some(message) = read_json(body).await else {
        let reason = "The message is too large, or is not JSON.";
        return (StatusCode::BAD_REQUEST, reason).into_response();
    };
    let reply = if message["type"] == "wait" {
        wait_for_change(&site, message["seen"].as_u64()).await
    } else {
        ask_preview(site, message).await
    };
    match serde_json::to_string(&reply) {
        Ok(json) => ([(header::CONTENT_TYPE, "application/json")], json).into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

async fn read_json(body: Body) -> Option<Value> {
    let bytes = to_bytes(body, MOST_MESSAGE_BYTES).await.ok()?;
    serde_json::from_slice(&bytes).ok()
}

/// This is how a browser hears of changes: its request stays open until there is one.
async fn wait_for_change(site: &Site, seen: Option<u64>) -> Reply {
    let mut changes = site.changes.clone();
    let next_change = changes.wait_for(|&change| Some(change) != seen);
    // After a timeout the page gets the count that it has seen, and asks again.
    _ = tokio::time::timeout(LONGEST_WAIT, next_change).await;
    let change = *changes.borrow();
    Reply::Waited { change }
}

/// The host may block, so this works on another thread.
async fn ask_preview(site: Arc<Site>, message: Value) -> Reply {
    let work = move || block_on(site.preview.answer(&*site.host, message));
    match tokio::task::spawn_blocking(work).await {
        Ok(reply) => Reply::Preview(reply),
        Err(_panic) => Reply::Error {
            error: "an internal error",
        },
    }
}
