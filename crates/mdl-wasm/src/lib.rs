//! Internal to `mdl`, with no promise of stability: the language server as WebAssembly.
//!
//! `editors/wasm` builds it, and runs it in a worker. For any other target this crate is empty.

#![cfg(target_family = "wasm")]

use base64::prelude::{BASE64_STANDARD, Engine};
use mdl_lsp::Session;
use mdl_ops::fence_picture::fence_picture;
use mdl_workspace::Workspace;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// The worker defines it. A panic ends in a trap, which carries no message.
    #[wasm_bindgen(js_name = mdlPanicked)]
    fn panicked(message: &str);
}

/// See [`Session`].
#[wasm_bindgen]
pub struct Server(Session);

#[wasm_bindgen]
impl Server {
    pub fn start() -> Self {
        std::panic::set_hook(Box::new(|panic| panicked(&panic.to_string())));
        Self(Session::start())
    }

    pub fn receive(&mut self, message: &str) {
        self.0.receive(message.as_bytes());
    }

    #[wasm_bindgen(js_name = hasWork)]
    pub fn has_work(&self) -> bool {
        self.0.has_work()
    }

    pub fn work(&mut self) {
        self.0.work();
    }

    #[wasm_bindgen(js_name = nextOutgoing)]
    pub fn next_outgoing(&mut self) -> Option<String> {
        String::from_utf8(self.0.next_outgoing()?).ok()
    }
}

/// The JSON `{png}` or `{errors}` for a Markdown fence. Nothing if it does not hold a maze.
#[wasm_bindgen(js_name = drawFence)]
pub fn draw_fence(info: &str, text: &str) -> Option<String> {
    let options = Workspace::default().options_for(None);
    let drawn = match fence_picture(info, text, &options)? {
        Ok(png) => json!({ "png": BASE64_STANDARD.encode(png) }),
        Err(errors) => json!({ "errors": errors }),
    };
    Some(drawn.to_string())
}
