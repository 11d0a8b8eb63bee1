//! The devices of a conversation, and what each has been told.

use std::{collections::BTreeMap, time::Duration};

use blob_tests::{Client, Endpoint};
use futures_util::future::select_all;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::shape;

/// A message that lacks a field may yet be followed by one that has it, so only this turns a loss into a failure.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Stage<'a> {
    server: &'a Endpoint,
    pub devices: BTreeMap<String, Client>,
    /// The last message of each type, by device.
    pub last: Value,
}

impl<'a> Stage<'a> {
    pub fn new(server: &'a Endpoint) -> Self {
        Self { server, devices: BTreeMap::new(), last: json!({}) }
    }

    pub fn tv(&self) -> &Client {
        &self.devices["tv"]
    }

    pub async fn send(&mut self, by: &str, message: &Value) {
        if !self.devices.contains_key(by) {
            self.devices.insert(by.to_owned(), self.server.connect().await);
        }
        // An old error is no answer to this.
        self.last[by]["error"].take();
        let message = self.fill_in(message);
        self.devices.get_mut(by).unwrap().send(message).await;
    }

    pub fn hang_up(&mut self, by: &str) {
        self.devices.remove(by);
        self.last[by] = json!({"welcome": self.last[by]["welcome"]});
    }

    /// Listens until `by` has a message that is `like` the pattern and has all the fields of `recorded`.
    pub async fn hear(&mut self, by: &str, like: &Value, recorded: &Value) -> Result<Value, String> {
        let kind = like["type"].as_str().unwrap();
        let mut fault = None;
        let listening = async {
            loop {
                let devices = self.last.as_object().unwrap().iter().filter(|(name, _)| by == "*" || by == *name);
                for message in devices.map(|(_, last)| &last[kind]).filter(|message| shape::is_like(like, message)) {
                    match shape::check(recorded, message) {
                        Ok(()) => return message.clone(),
                        Err(why) => fault = Some(why),
                    }
                }
                self.listen().await;
            }
        };
        let heard = timeout(PATIENCE, listening).await;
        heard.map_err(|_| fault.unwrap_or_else(|| format!("{by} never had {like}, but only {}", self.last[by])))
    }

    /// Takes the next message to any device. Cancel-safe.
    pub async fn listen(&mut self) {
        let reading =
            self.devices.iter_mut().map(|(name, device)| Box::pin(async { (name.clone(), device.next().await) }));
        let (heard, ..) = select_all(reading).await;
        match heard {
            (name, Some(message)) => {
                let kind = message["type"].as_str().unwrap().to_owned();
                self.last[name][kind] = message;
            }
            (name, None) => drop(self.devices.remove(&name)),
        }
    }

    pub async fn request(
        &mut self,
        path: &str,
        headers: &str,
        body: Option<&Value>,
        status: u16,
    ) -> Result<Value, String> {
        let path = match path.split_once('$') {
            Some((start, place)) => format!("{start}{}", self.recall(place).as_str().unwrap()),
            None => path.to_owned(),
        };
        let (got, answer) = match body {
            Some(body) => self.server.post(&path, headers, &self.fill_in(body).to_string()).await,
            None => {
                let (head, body) = self.server.get(&path, headers).await;
                (head[9..12].parse().unwrap(), serde_json::from_slice(&body).unwrap_or_default())
            }
        };
        if !answer.is_null() {
            self.last["http"]["answer"] = answer.clone();
        }
        if got == status { Ok(answer) } else { Err(format!("{path} answered {got}, not {status}: {answer}")) }
    }

    fn fill_in(&self, value: &Value) -> Value {
        match value {
            Value::String(text) => text.strip_prefix('$').map_or_else(|| value.clone(), |place| self.recall(place)),
            Value::Array(items) => items.iter().map(|item| self.fill_in(item)).collect(),
            Value::Object(fields) => fields.iter().map(|(name, field)| (name, self.fill_in(field))).collect(),
            _ => value.clone(),
        }
    }

    fn recall(&self, place: &str) -> Value {
        self.last.pointer(&format!("/{place}")).unwrap_or_else(|| panic!("nothing at ${place}")).clone()
    }
}
