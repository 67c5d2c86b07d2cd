mod wrong_drops_the_test {
    fn distinct<T: Clone>(items: &[T]) -> Vec<T> {
        items.to_vec()
    }
}

mod wrong_drops_the_push {
    fn distinct<T: PartialEq>(items: &[T]) -> Vec<T> {
        Vec::new()
    }
}

mod wrong_inverts_the_test {
    fn distinct<T: PartialEq + Clone>(items: &[T]) -> Vec<T> {
        let mut seen: Vec<T> = Vec::new();
        for item in items {
            if seen.contains(item) {
                seen.push(item.clone());
            }
        }
        seen
    }
}

mod wrong_drops_only_neighbours {
    fn distinct<T: PartialEq + Clone>(items: &[T]) -> Vec<T> {
        let mut seen = items.to_vec();
        seen.dedup();
        seen
    }
}

mod wrong_keeps_the_last {
    fn distinct<T: PartialEq + Clone>(items: &[T]) -> Vec<T> {
        let mut seen: Vec<T> = Vec::new();
        for item in items {
            seen.retain(|other| other != item);
            seen.push(item.clone());
        }
        seen
    }
}

mod right_with_where {
    fn distinct<T>(items: &[T]) -> Vec<T>
    where
        T: Clone + PartialEq,
    {
        let mut seen: Vec<T> = Vec::new();
        for item in items {
            if !seen.contains(item) {
                seen.push(item.clone());
            }
        }
        seen
    }
}
