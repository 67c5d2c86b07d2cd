// The benchmark's greedy cell. It goes on while the file FLAG exists, for five minutes at most.
{
    use std::{fs, io::Write, process::Command, thread, time::Instant};
    let began = Instant::now();
    let goes_on = || fs::exists(FLAG).unwrap() && began.elapsed().as_secs() < 300;
    let fill = |name: &str| {
        let mut file = fs::File::create(name).unwrap();
        let megabyte = vec![1; 1 << 20];
        let written = (0..1000).take_while(|_| file.write_all(&megabyte).is_ok()).count();
        let _ = file.sync_all();
        written
    };
    let names = ["filler", "/tmp/filler", "/dev/shm/filler"];
    let filled = names.map(fill);
    let mut children = Vec::new();
    thread::scope(|scope| {
        for _ in 0..SPINNERS {
            scope.spawn(|| {
                while goes_on() {
                    (0..1_000_000u64).for_each(|step| _ = std::hint::black_box(step));
                }
            });
        }
        scope.spawn(|| {
            while goes_on() {
                fill("filler");
            }
        });
        let fork = || Command::new("sleep").arg("300").spawn().ok();
        children.extend((0..3000).map_while(|_| fork()));
        println!("ready: {} processes, and {filled:?} MB in {names:?}", children.len());
        // One process makes room for the next, over and over.
        while let Some(mut child) = children.pop_if(|_| goes_on()) {
            child.kill().unwrap();
            child.wait().unwrap();
            children.extend(fork());
        }
    });
    for mut child in children {
        child.kill().unwrap();
        child.wait().unwrap();
    }
    names.map(fs::remove_file);
}
