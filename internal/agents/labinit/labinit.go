// Package labinit is process 1 of the sealed lab. It makes the lab's root file system, serves the images and
// runs the Docker engine. When it ends, the kernel ends everything in the lab.
package labinit

// What the lab and its owner agree on.
const (
	// Socket is the engine's socket inside the lab.
	Socket = "/run/docker.sock"
	// Marker is a file that only the lab's root has.
	Marker = "/seatrial-lab"
	// Gateway is the lab's own address on the nodes' network.
	Gateway = "172.18.0.1"
	// RegistryPort is where the images are served, on every address of the lab's network namespace.
	RegistryPort = "5000"
	// RegistryFolder is the folder of the lab's state whose images are served.
	RegistryFolder = "registry"
	// LifelineFD is a pipe whose other end the owner holds. A lab that is not kept ends when it closes.
	LifelineFD = 3
	// LockFD holds a lock for as long as the lab lives.
	LockFD = 4
)

// Options is the program's one argument, as JSON.
type Options struct {
	// Root is the engine's file system, which is only read. State is the lab's own folder.
	Root, State string
	// Cgroup is the parent of every container's cgroup.
	Cgroup string
	Keep   bool
	// EngineFlags are added to dockerd's.
	EngineFlags []string
}
