//! Lets work in the background give way to typing.

/// Lowers the priority of this thread. Only Linux has one for each thread that safe code can set.
pub fn yield_to_other_threads() {
    #[cfg(target_os = "linux")]
    {
        const LOWEST: i32 = 19;
        _ = rustix::process::setpriority_process(Some(rustix::thread::gettid()), LOWEST);
    }
}
