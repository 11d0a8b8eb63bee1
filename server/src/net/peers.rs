//! How nodes reach each other and prove who they are.
//!
//! Only a node can read the database's secret. A request is signed for one node and one client, and the answer is
//! signed too, so a token is never passed to whoever else may have come to hold a dead node's address.

use std::{fmt::Write, time::Duration};

use axum::{
    body::{Body, Bytes},
    http::{HeaderMap, HeaderName, HeaderValue, Request},
    response::Response,
};
use dashmap::DashMap;
use hyper_util::{
    client::legacy::{Client, connect::HttpConnector},
    rt::{TokioExecutor, TokioTimer},
};
use ring::hmac;
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{client::IntoClientRequest, protocol::WebSocketConfig},
};

use crate::{
    hub::Cluster,
    limits::Address,
    limits::REQUEST_PATIENCE,
    store::{Node, NodeId},
};

pub const PROOF: HeaderName = HeaderName::from_static("x-blob-node");
/// A frozen node's system still takes connections.
const PATIENCE: Duration = Duration::from_secs(1);
/// Enough for a view.
const READ_BUFFER: usize = 1024;
/// Ids are not used again, so those of nodes that have gone are forgotten once there are this many.
const MOST_KNOWN: usize = 1000;

/// Who a request is from, as this node has worked out or another node has vouched.
#[derive(Clone, Copy)]
pub struct Caller {
    pub address: Address,
    /// False if the node that relays them has had too many wrong codes from them.
    pub may_guess: bool,
    /// Whether they have come through another node, and so are passed to no third.
    pub is_relayed: bool,
}

pub struct Peers {
    key: hmac::Key,
    known: DashMap<NodeId, Node>,
    http: Client<HttpConnector, Body>,
}

impl Peers {
    pub fn new(secret: &[u8]) -> Self {
        let mut connector = HttpConnector::new();
        connector.set_connect_timeout(Some(PATIENCE));
        connector.set_nodelay(true);
        let mut http = Client::builder(TokioExecutor::new());
        // Before the other end closes it for being idle.
        http.pool_idle_timeout(REQUEST_PATIENCE / 2).pool_timer(TokioTimer::new());
        Self { key: hmac::Key::new(hmac::HMAC_SHA256, secret), known: DashMap::new(), http: http.build(connector) }
    }

    pub async fn find(&self, cluster: &Cluster, id: NodeId) -> Option<Node> {
        if let Some(node) = self.known.get(&id) {
            return Some(node.clone());
        }
        let node = cluster.db.node(id).await.ok()??;
        if self.known.len() >= MOST_KNOWN {
            self.known.clear();
        }
        self.known.insert(id, node.clone());
        Some(node)
    }

    /// A websocket that `node` treats as the caller's own.
    pub async fn connect(&self, node: &Node, caller: Caller) -> Option<WebSocketStream<TcpStream>> {
        let (mut request, proof) =
            (format!("ws://{}/ws", node.address).into_client_request().ok()?, self.ask(node, caller)?);
        request.headers_mut().insert(PROOF, proof.clone());
        let connecting = async {
            let stream = TcpStream::connect(&node.address).await.ok()?;
            stream.set_nodelay(true).ok()?;
            let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER);
            client_async_with_config(request, stream, Some(config)).await.ok()
        };
        let Ok(Some((socket, answer))) = timeout(PATIENCE, connecting).await else {
            tracing::warn!(address = node.address, "cannot reach a node; if it is running, check its --advertise");
            return None;
        };
        self.is_answer(&proof, answer.headers()).then_some(socket)
    }

    /// Has `node` answer the caller's POST.
    pub async fn forward(&self, node: &Node, caller: Caller, path: &str, body: Bytes) -> Option<Response> {
        let proof = self.ask(node, caller)?;
        let request = Request::post(format!("http://{}{path}", node.address)).header(PROOF, &proof);
        let mut answer = self.http.request(request.body(body.into()).ok()?).await.ok()?;
        let is_genuine = self.is_answer(&proof, answer.headers());
        answer.headers_mut().remove(PROOF);
        is_genuine.then(|| answer.map(Body::new))
    }

    /// If `proof` is another node's, made for `own`: whom it speaks for, and the proof to answer it with.
    pub fn check(&self, own: NodeId, proof: &HeaderValue) -> Option<(Caller, HeaderValue)> {
        let claim = self.verify("ask", proof)?;
        let [to, address, may_guess, _nonce] = *Vec::from_iter(claim.split(' ')) else { return None };
        let caller = Caller { address: address.parse().ok()?, may_guess: may_guess.parse().ok()?, is_relayed: true };
        (to.parse() == Ok(own.0)).then_some((caller, self.sign("answer", claim)?))
    }

    fn ask(&self, to: &Node, Caller { address, may_guess, .. }: Caller) -> Option<HeaderValue> {
        self.sign("ask", &format!("{} {address} {may_guess} {}", to.id.0, rand::random::<u64>()))
    }

    fn is_answer(&self, asked: &HeaderValue, answer: &HeaderMap) -> bool {
        let answered = answer.get(PROOF).and_then(|answer| self.verify("answer", answer));
        answered.is_some() && answered == self.verify("ask", asked)
    }

    fn sign(&self, purpose: &str, claim: &str) -> Option<HeaderValue> {
        let mut signed = format!("{claim};");
        for byte in hmac::sign(&self.key, format!("{purpose} {claim}").as_bytes()).as_ref() {
            write!(signed, "{byte:02x}").ok()?;
        }
        signed.parse().ok()
    }

    fn verify<'a>(&self, purpose: &str, proof: &'a HeaderValue) -> Option<&'a str> {
        let (claim, hex) = proof.to_str().ok()?.split_once(';')?;
        let bytes = (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok());
        let tag = bytes.collect::<Option<Vec<u8>>>()?;
        hmac::verify(&self.key, format!("{purpose} {claim}").as_bytes(), &tag).ok().map(|()| claim)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proof_needs_the_secret_and_is_good_for_one_node_one_client_and_one_direction() {
        let (peers, stranger) = (Peers::new(b"the secret"), Peers::new(b"a guess"));
        let node = Node { id: NodeId(7), address: String::new() };
        let caller = Caller { address: "192.0.2.1".parse().unwrap(), may_guess: false, is_relayed: false };
        let proof = peers.ask(&node, caller).unwrap();
        let (heard, answer) = peers.check(node.id, &proof).unwrap();
        assert_eq!((heard.address, heard.may_guess, heard.is_relayed), (caller.address, false, true));

        let altered = proof.to_str().unwrap().replace("false", "true").parse().unwrap();
        for (to, proof) in [(8, &proof), (7, &altered), (7, &answer), (7, &stranger.ask(&node, caller).unwrap())] {
            assert!(peers.check(NodeId(to), proof).is_none(), "{proof:?}");
        }
        let is_answer =
            |asked, answer: &HeaderValue| peers.is_answer(asked, &HeaderMap::from_iter([(PROOF, answer.clone())]));
        let next = peers.ask(&node, caller).unwrap();
        assert!(is_answer(&proof, &answer) && !is_answer(&proof, &proof) && !is_answer(&next, &answer));
    }
}
