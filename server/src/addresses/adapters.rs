//! This machine's network adapters, and which of their addresses others can reach.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use getifs::Flags;

/// How the adapters of VPNs are named. A VPN may have the default route, but no phone is on it.
const TUNNELS: [&str; 10] =
    ["cloudflarewarp", "ipsec", "nordlynx", "tailscale", "tap", "tun", "utun", "wg", "zerotier", "zt"];
/// How the adapters that lead to containers and virtual machines are named. One that has the default route is a bridge
/// to the real network.
const VIRTUAL: [&str; 14] = [
    "br-",
    "bridge",
    "cni",
    "docker",
    "incus",
    "lxc",
    "lxd",
    "podman",
    "vbox",
    "veth",
    "virbr",
    "virtualbox",
    "vmnet",
    "vmware",
];

/// One address of an adapter that is up.
pub struct Adapter {
    /// In lower case.
    name: String,
    ip: IpAddr,
    is_point_to_point: bool,
    has_default_route: bool,
}

impl Adapter {
    pub fn all() -> Vec<Self> {
        let routed = getifs::best_local_ipv4_addrs().unwrap_or_default();
        let interfaces = getifs::interfaces().unwrap_or_default();
        let describe = |address: getifs::IfNet| {
            let interface = interfaces.iter().find(|interface| interface.index() == address.index())?;
            interface.flags().contains(Flags::UP | Flags::RUNNING).then(|| Self {
                name: interface.name().to_lowercase(),
                ip: address.addr(),
                is_point_to_point: interface.flags().contains(Flags::POINTOPOINT),
                has_default_route: routed.iter().any(|network| network.addr() == address.addr()),
            })
        };
        getifs::interface_addrs().into_iter().flatten().filter_map(describe).collect()
    }

    fn is_named(&self, prefixes: &[&str]) -> bool {
        prefixes.iter().any(|prefix| self.name.starts_with(prefix))
    }
}

/// The address that phones are likeliest to reach: the default route's, or else one that a home router would hand out.
pub fn likeliest_lan(adapters: &[Adapter]) -> Option<Ipv4Addr> {
    let candidates = adapters.iter().filter_map(|adapter| {
        let IpAddr::V4(ip) = adapter.ip else { return None };
        let is_tunnel = adapter.is_named(&TUNNELS) || adapter.name.contains("vpn");
        let is_virtual = adapter.is_named(&VIRTUAL) && !adapter.has_default_route;
        let is_unreachable = ip.is_loopback() || ip.is_link_local() || ip.is_unspecified();
        (!is_tunnel && !is_virtual && !is_unreachable).then_some((adapter, ip))
    });
    let best = candidates.min_by_key(|(adapter, ip)| {
        let range = match ip.octets() {
            // VirtualBox's own network, whose adapter Windows names like any other.
            [192, 168, 56, 1] => 4,
            [192, 168, ..] => 0,
            [10, ..] => 1,
            _ if ip.is_private() => 2,
            _ => 3,
        };
        (adapter.is_point_to_point, !adapter.has_default_route, range)
    });
    best.map(|(_, ip)| ip)
}

/// What a node knows of its way to the database.
#[derive(Clone, Copy)]
pub struct DatabaseRoute {
    /// Where the database sees it come from. Behind a pooler or NAT, that is another machine.
    pub seen_as: Option<IpAddr>,
    /// Whether it connects to its own machine.
    pub is_local: bool,
}

/// The address at which other nodes should find one that listens on the wildcard address `listening`. It is always one
/// of this machine's, and of a kind that the node listens on.
pub fn for_other_nodes(listening: IpAddr, route: DatabaseRoute, adapters: &[Adapter]) -> Option<IpAddr> {
    let is_listened_on = |ip: &IpAddr| match ip {
        // Except on Windows, `::` takes IPv4 too.
        IpAddr::V4(_) => listening.is_ipv4() || !cfg!(windows),
        IpAddr::V6(ip) => listening.is_ipv6() && !ip.is_unicast_link_local(),
    };
    let seen_as = route.seen_as.map(|ip| ip.to_canonical()).filter(|ip| !ip.is_loopback());
    if route.is_local && seen_as.is_none() {
        return Some(if listening.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
    }
    let usable = adapters.iter().filter(|adapter| !adapter.ip.is_loopback() && is_listened_on(&adapter.ip));
    let best = usable.min_by_key(|adapter| {
        (Some(adapter.ip) != seen_as, !adapter.has_default_route, adapter.is_named(&VIRTUAL), adapter.ip.is_ipv6())
    });
    best.map(|adapter| adapter.ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From lines of a name and an address, with a star for the default route.
    fn adapters(lines: &[&str]) -> Vec<Adapter> {
        let adapter = |line: &&str| {
            let (name, ip) = line.trim_start_matches('*').rsplit_once(' ').unwrap();
            let (is_point_to_point, has_default_route) = (name.starts_with("ppp"), line.starts_with('*'));
            Adapter { name: name.to_lowercase(), ip: ip.parse().unwrap(), is_point_to_point, has_default_route }
        };
        lines.iter().map(adapter).collect()
    }

    fn lan(lines: &[&str]) -> Option<String> {
        likeliest_lan(&adapters(lines)).map(|ip| ip.to_string())
    }

    #[test]
    fn this_machines_adapters_can_be_read() {
        assert!(Adapter::all().iter().any(|adapter| adapter.ip.is_loopback() && !adapter.name.is_empty()));
    }

    #[test]
    fn the_wifi_address_wins_over_those_of_containers_virtual_machines_and_vpns() {
        let others = [
            "lo 127.0.0.1",
            "docker0 172.17.0.1",
            "virbr0 192.168.122.1",
            "vboxnet0 192.168.57.1",
            "lxdbr0 10.120.4.1",
            "vEthernet (WSL) 192.168.80.1",
            "VMware Network Adapter VMnet8 192.168.9.1",
            "*utun3 10.8.0.2",
            "*ProtonVPN 10.2.0.2",
            "eth0 169.254.3.4",
        ];
        assert_eq!(lan(&others), None);
        let unnamed = ["Ethernet 2 192.168.56.1", "*ppp0 192.168.200.2", "wlan0 172.20.10.3"];
        assert_eq!(lan(&[&others[..], &unnamed].concat()).unwrap(), "172.20.10.3");
    }

    #[test]
    fn the_default_routes_address_comes_first_whatever_its_range_and_even_on_a_bridge() {
        assert_eq!(lan(&["Ethernet 3 192.168.99.1", "*Wi-Fi 10.0.0.23"]).unwrap(), "10.0.0.23");
        assert_eq!(lan(&["Ethernet 3 192.168.99.1", "*vEthernet (External) 172.16.0.5"]).unwrap(), "172.16.0.5");
        assert_eq!(lan(&["eth1 10.0.0.23", "eth0 192.168.1.20"]).unwrap(), "192.168.1.20");
    }

    #[test]
    fn a_node_advertises_only_an_address_of_its_own_at_which_it_listens() {
        let own = adapters(&["lo 127.0.0.1", "eth0 fe80::7", "eth0 fd00::7", "eth1 10.9.0.7", "*eth0 10.0.0.7"]);
        let advertised = |listening: &str, seen_as: &str, is_local, own| {
            let route = DatabaseRoute { seen_as: seen_as.parse().ok(), is_local };
            for_other_nodes(listening.parse().unwrap(), route, own).map(|ip| ip.to_string())
        };
        for (how, listening, seen_as, is_local, expected) in [
            ("directly", "0.0.0.0", "10.9.0.7", false, "10.9.0.7"),
            ("by IPv6", "0.0.0.0", "fd00::7", false, "10.0.0.7"),
            ("by IPv6, and listening on it", "::", "fd00::7", false, "fd00::7"),
            ("by a pooler", "0.0.0.0", "10.9.0.50", false, "10.0.0.7"),
            ("by a pooler beside the database", "0.0.0.0", "127.0.0.1", false, "10.0.0.7"),
            ("by a pooler on the database's socket", "0.0.0.0", "", false, "10.0.0.7"),
            ("by a pooler beside the node", "0.0.0.0", "10.9.0.7", true, "10.9.0.7"),
            ("on one machine", "0.0.0.0", "::1", true, "127.0.0.1"),
            ("by a socket", "::", "", true, "::1"),
        ] {
            assert_eq!(advertised(listening, seen_as, is_local, &own).unwrap(), expected, "{how}");
        }
        assert_eq!(advertised("0.0.0.0", "fd00::7", false, &own[..3]), None);
    }
}
