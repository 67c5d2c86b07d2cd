"""The cells that the launcher runs by itself, unseen."""

from string import Template

# Offline, a cell needs no network.
OFFLINE = ":offline 1"
# evcxr answers with an error, whose text is what the compiler last said.
LAST_DIAGNOSTICS = ":last_error_json"

# The first cell of each runtime. runtime.py explains it, and fills in a name and three pipes.
SET_UP = Template(r"""
// With each error, evcxr would list the warnings of all earlier cells as errors too.
#![allow(warnings)]
{
    use std::fs::File;
    use std::io::{Read, Write, stdout};

    #[unsafe(no_mangle)]
    extern "C" fn $flush(variables: *mut u8) -> *mut u8 {
        let _ = stdout().flush();
        variables
    }

    #[cfg(unix)]
    let (mut from_launcher, mut to_evcxr) = unsafe {
        use std::os::fd::FromRawFd;
        unsafe extern "C" {
            fn dup2(from: i32, to: i32) -> i32;
        }
        let original = std::os::fd::AsFd::as_fd(&stdout()).try_clone_to_owned().unwrap();
        std::assert!(dup2($stdout, 1) == 1 && dup2($stderr, 2) == 2);
        (File::from_raw_fd($to_evcxr), File::from(original))
    };
    #[cfg(windows)]
    let (mut from_launcher, mut to_evcxr) = unsafe {
        use std::os::windows::io::{AsRawHandle, FromRawHandle};
        #[link(name = "kernel32")]
        unsafe extern "system" {
            fn SetStdHandle(stream: i32, handle: usize) -> i32;
        }
        let original = File::from_raw_handle(stdout().as_raw_handle());
        std::assert!(SetStdHandle(-11, $stdout) != 0 && SetStdHandle(-12, $stderr) != 0);
        (File::from_raw_handle($to_evcxr as _), original)
    };

    // evcxr turns backtraces on. They name none of the cell's functions, and bury a panic's reason.
    unsafe { std::env::set_var("RUST_BACKTRACE", "0") };
    std::thread::spawn(move || {
        let mut bytes = [0; 4096];
        while let Ok(length @ 1..) = from_launcher.read(&mut bytes) {
            let _ = to_evcxr.write_all(&bytes[..length]);
        }
    });
    std::println!("EVCXR_REDIRECTED {} {}", std::process::id(), std::env!("CARGO_MANIFEST_DIR"));
}
// evcxr allows `?` only once it has met one. If the first is in a cell's last line, the cell shows
// text where its picture should be.
Ok::<(), std::fmt::Error>(())?;""")
