//! How a store fails.

pub const NEWER: &str = "it was written by a newer version of Blob Island";

/// Why a store could not do something.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub struct StoreError {
    pub(super) cause: Box<dyn std::error::Error + Send + Sync>,
    /// What is stored is garbled, so trying again will not help.
    pub(super) is_damage: bool,
}

impl StoreError {
    /// Wraps an engine's own error, or a sentence.
    pub fn new(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Self { cause: cause.into(), is_damage: false }
    }

    pub(super) fn damage(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Self { cause: cause.into(), is_damage: true }
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self::new(error)
    }
}

/// Runs a store's method on a thread that may block.
pub(crate) async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, StoreError> + Send + 'static,
) -> Result<T, StoreError> {
    tokio::task::spawn_blocking(work).await.map_err(StoreError::new)?
}
