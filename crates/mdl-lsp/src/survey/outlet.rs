//! Publishes the survey's reports, one batch while the next is worked out.

use tokio::task::JoinHandle;

use super::checking::FileReport;
use crate::server::Server;

pub struct Outlet {
    server: Server,
    sending: Option<JoinHandle<()>>,
}

impl Outlet {
    pub fn new(server: Server) -> Self {
        Self {
            server,
            sending: None,
        }
    }

    pub fn send(&mut self, reports: Vec<FileReport>) {
        self.flush();
        self.sending = Some(tokio::spawn(publish(self.server.clone(), reports)));
    }

    pub fn flush(&mut self) {
        if let Some(sending) = self.sending.take() {
            // This does not need the runtime, which may have ended.
            _ = futures::executor::block_on(sending);
        }
    }
}

async fn publish(server: Server, reports: Vec<FileReport>) {
    for FileReport { uri, diagnostics } in reports {
        let _turn = server.publishing.lock().await;
        if !server.state().is_open(&uri) {
            server
                .client
                .publish_diagnostics(uri, diagnostics, None)
                .await;
        }
    }
}
