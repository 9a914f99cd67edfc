//! Another Rust library in the same game, which like ours allocates and catches its panics.

#[unsafe(no_mangle)]
extern "C" fn neighbour_catches_a_panic() -> i32 {
    let caught = std::panic::catch_unwind(|| panic!("{}", "in the neighbour".repeat(2)));
    i32::from(caught.is_err())
}
