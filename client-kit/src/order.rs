//! Sorting the few things that are on a screen.

/// A stable insertion sort. The standard library's adds 3 kB to a bundle for each type and key that it is used with.
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for next in 1..items.len() {
        let mut at = next;
        while at > 0 && key(&items[at - 1]) > key(&items[at]) {
            items.swap(at - 1, at);
            at -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn equal_keys_keep_their_order() {
        let mut words = ["pear", "fig", "plum", "banana", "yam"];
        super::sort_by_key(&mut words, |word| word.len());
        assert_eq!(words, ["fig", "yam", "pear", "plum", "banana"]);
    }
}
