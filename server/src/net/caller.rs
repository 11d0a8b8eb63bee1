//! Who a request is from: which address, and which site's page.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use axum::{
    extract::{Request, State},
    http::{HeaderMap, StatusCode, header},
    middleware::Next,
    response::Response,
};
use ipnet::IpNet;
use url::Url;

use super::{Failure, Net, peers::PROOF};
use crate::{AllowedOrigin, limits::Address};

/// The other end of a request's TCP connection.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

#[derive(Clone, Copy)]
pub struct Caller {
    pub address: Address,
    /// False if the node that relays them has had too many wrong codes from them.
    pub may_guess: bool,
    /// Whether they have come through another node, and so are passed to no third.
    pub is_relayed: bool,
}

/// Gives the routes behind it a [`Caller`].
pub(super) async fn identify(
    State(net): State<Arc<Net>>,
    mut request: Request,
    next: Next,
) -> Result<Response, Failure> {
    let (caller, answer) = match (request.headers().get(PROOF), request.extensions().get::<Peer>()) {
        (None, Some(&Peer(peer))) => {
            let address = client_ip(peer, request.headers(), &net.trusted_proxies).into();
            (Caller { address, may_guess: true, is_relayed: false }, None)
        }
        (proof, _) => {
            let checked = net.node().zip(proof).and_then(|(own, proof)| net.peers.check(own, proof));
            let (caller, answer) =
                checked.ok_or_else(|| Failure(StatusCode::FORBIDDEN, "That is no node's proof.".into()))?;
            (caller, Some(answer))
        }
    };
    request.extensions_mut().insert(caller);
    let mut response = next.run(request).await;
    response.headers_mut().extend(answer.map(|answer| (PROOF, answer)));
    Ok(response)
}

/// Each proxy appends whom it heard from, so only the entries that trusted ones wrote, from the right, can be believed.
fn client_ip(peer: IpAddr, headers: &HeaderMap, trusted: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map_while(|hop| {
        let hop = str::from_utf8(hop).ok()?.trim();
        hop.parse().ok().or_else(|| hop.parse::<SocketAddr>().ok().map(|hop| hop.ip()))
    });
    let mut client = peer;
    for hop in hops {
        if !trusted.iter().any(|proxies| proxies.contains(&client.to_canonical())) {
            break;
        }
        client = hop;
    }
    client
}

/// Refuses another site's page, which could otherwise use a visitor's browser to reach a server on their home network.
pub(super) async fn check_origin(
    State(net): State<Arc<Net>>,
    request: Request,
    next: Next,
) -> Result<Response, Failure> {
    // Programs send no origin.
    let Some(origin) = request.headers().get(header::ORIGIN).cloned() else { return Ok(next.run(request).await) };
    let page = origin.to_str().unwrap_or_default();
    if !is_own(page, request.headers()) && !net.allowed_origins.iter().any(|allowed: &AllowedOrigin| allowed.is(page)) {
        tracing::debug!(?origin, "refused a page of another site");
        let why = "A page of another site may not connect. Its operator can allow it with --allow-origin.";
        return Err(Failure(StatusCode::FORBIDDEN, why.into()));
    }
    let mut response = next.run(request).await;
    response.headers_mut().insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin);
    Ok(response)
}

/// No page can set any of these headers. The scheme is left out of it, because a proxy may have ended the HTTPS.
fn is_own(origin: &str, headers: &HeaderMap) -> bool {
    let text = |name| headers.get(name).and_then(|value| value.to_str().ok());
    let Ok(page) = Url::parse(origin) else { return false };
    let is_at = |host: &str| {
        Url::parse(&format!("{}://{}", page.scheme(), host.trim())).is_ok_and(|own| own.origin() == page.origin())
    };
    text("sec-fetch-site") == Some("same-origin")
        || [text("host"), text("x-forwarded-host")].into_iter().flatten().flat_map(|hosts| hosts.split(',')).any(is_at)
}

pub fn is_proxied(headers: &HeaderMap) -> bool {
    let signs = ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip"];
    signs.iter().any(|name| headers.contains_key(*name))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headers(lines: &[(&'static str, &str)]) -> HeaderMap {
        lines.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect()
    }

    #[test]
    fn a_forwarded_address_is_believed_only_from_a_trusted_proxy_and_from_the_right() {
        let trusted = ["10.0.0.0/8".parse().unwrap()];
        for (peer, lines, client) in [
            ("192.0.2.1", &["198.51.100.1"][..], "192.0.2.1"),
            ("10.0.0.1", &[], "10.0.0.1"),
            ("10.0.0.1", &["203.0.113.9, 198.51.100.1"], "198.51.100.1"),
            ("::ffff:10.0.0.1", &["203.0.113.9", "198.51.100.1:4711 , 10.0.0.2"], "198.51.100.1"),
            ("10.0.0.1", &["forged, [2001:db8::1]:80"], "2001:db8::1"),
            ("10.0.0.1", &["198.51.100.1, unknown"], "10.0.0.1"),
        ] {
            let lines: Vec<_> = lines.iter().map(|line| ("x-forwarded-for", *line)).collect();
            assert_eq!(client_ip(peer.parse().unwrap(), &headers(&lines), &trusted).to_string(), client, "{lines:?}");
        }
    }

    #[test]
    fn a_page_is_ours_only_at_the_very_host_and_port_that_were_asked_for() {
        for (origin, host, is_ours) in [
            ("http://192.168.1.20:8080", "192.168.1.20:8080", true),
            ("https://party.example", "Party.Example:443", true),
            ("http://[::1]:8080", "[::1]:8080", true),
            ("http://party.example:81", "party.example", false),
            ("https://party.example.evil.example", "party.example", false),
            ("null", "party.example", false),
            ("file://", "party.example", false),
        ] {
            assert_eq!(is_own(origin, &headers(&[("host", host)])), is_ours, "{origin}");
        }
        assert!(is_own("https://a.example", &headers(&[("host", "node:8080"), ("x-forwarded-host", "a.example")])));
    }
}
