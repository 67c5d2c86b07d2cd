// A cell that asks for more than a student may have. Each demand ends even without its limit.
{
    use std::{fs::File, io::Write, process::Command};
    let hoard = |_| {
        let script = "import time; held = b'x' * 900 * 2**20; time.sleep(8)";
        Command::new("python3").args(["-c", script]).spawn().unwrap()
    };
    let statuses = [0, 1, 2].map(hoard).map(|mut child| child.wait().unwrap());
    let memory = statuses.iter().any(|status| status.code().is_none());

    let forks = (0..3000).map_while(|_| Command::new("sleep").arg("300").spawn().ok());
    let children = Vec::from_iter(forks);
    let processes = children.len() < 3000;
    for mut child in children {
        child.kill().unwrap();
        child.wait().unwrap();
    }

    let full = ["/tmp/filler", "/dev/shm/filler", "filler"].map(|name| {
        let mut file = File::create(name).unwrap();
        let is_full = (0..200_000).any(|_| file.write_all(&[1; 4096]).is_err());
        if name.starts_with('/') {
            std::fs::remove_file(name).unwrap();
        }
        is_full
    });
    println!("memory: {memory}, processes: {processes}, full: {full:?}, done");
}
