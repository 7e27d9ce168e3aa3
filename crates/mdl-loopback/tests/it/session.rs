//! A preview of a file in a fresh folder.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use mdl_loopback::FileHost;
use mdl_preview::Preview;
use mdl_workspace::Workspace;
use mdl_workspace::project::ProjectChoice;
use serde_json::{Value, json};

pub const MAZE: &str = "[version:1.0]\r\n[size:3,4]\r\n[unit:9]\r\n\
                        [entrance:c(1,0)]\r\n[exit:c(1,3)]\r\np1: errr;\r\n";

pub struct Session {
    pub host: Arc<FileHost>,
    preview: Preview,
    pub path: PathBuf,
    _folder: tempfile::TempDir,
}

impl Session {
    pub fn new(name: &str, text: Option<&str>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        if let Some(text) = text {
            fs::write(&path, text).unwrap();
        }
        Self {
            host: Arc::new(
                FileHost::open(
                    &path,
                    None,
                    Default::default(),
                    Workspace::new(ProjectChoice::Nearest),
                )
                .unwrap(),
            ),
            preview: Preview::default(),
            path,
            _folder: folder,
        }
    }

    pub fn ask(&self, message: Value) -> Value {
        futures::executor::block_on(self.preview.answer(&*self.host, message))
    }

    pub fn send(&self, kind: &str) -> Value {
        self.ask(json!({ "type": kind }))
    }

    pub fn stroke(&self, version: &Value, col: u32) -> Value {
        let cells = [[1, col], [0, col]];
        self.ask(json!({ "type": "paint", "version": version, "brush": "path", "cells": cells }))
    }

    pub fn export(&self, format: &str) -> Value {
        self.ask(json!({ "type": "export", "format": format }))
    }

    pub fn picture(&self, overlay: Value) -> Value {
        let window = json!({ "row": 0, "col": 0, "rows": 99, "cols": 99 });
        self.ask(json!({ "type": "picture", "window": window, "scale": 9.5, "overlay": overlay }))
    }

    pub fn text(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
    }
}

/// The file in the reply to `export` or `text`, unless that is an error.
pub fn downloaded(reply: &Value) -> Option<Vec<u8>> {
    Some(BASE64_STANDARD.decode(reply["data"].as_str()?).unwrap())
}
