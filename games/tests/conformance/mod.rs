//! What every mission in the factory and every game in the catalog must do. A new one is tested as soon as it is listed.

mod games;
mod manual;
mod missions;
mod old_saves;
mod traffic;
mod words;
