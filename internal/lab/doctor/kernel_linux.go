package doctor

import (
	"fmt"
	"strings"

	"github.com/vishvananda/netlink"
	"golang.org/x/sys/unix"
)

const noExec = unix.ST_NOEXEC

func overlayOrNFS(stat *unix.Statfs_t) bool {
	return stat.Type == unix.OVERLAYFS_SUPER_MAGIC || stat.Type == unix.NFS_SUPER_MAGIC
}

func tryFeatures() finding {
	if err := unix.Unshare(unix.CLONE_NEWNET); err != nil {
		return lack(fmt.Sprintf("a network namespace cannot be made: %v", err), "Run it on the host itself, or in a privileged container")
	}
	closed := func(fd int, err error) error {
		if err != nil {
			return err
		}
		return unix.Close(fd)
	}
	var lacking []string
	for _, feature := range []struct {
		module string
		err    error
	}{
		{"overlay", closed(unix.Fsopen("overlay", unix.FSOPEN_CLOEXEC))},
		{"nf_tables", closed(unix.Socket(unix.AF_NETLINK, unix.SOCK_RAW|unix.SOCK_CLOEXEC, unix.NETLINK_NETFILTER))},
		{"bridge", netlink.LinkAdd(&netlink.Bridge{LinkAttrs: netlink.LinkAttrs{Name: "bridge"}})},
		{"veth", netlink.LinkAdd(&netlink.Veth{LinkAttrs: netlink.LinkAttrs{Name: "veth"}, PeerName: "peer"})},
		{"vxlan", netlink.LinkAdd(&netlink.Vxlan{LinkAttrs: netlink.LinkAttrs{Name: "vxlan"}, VxlanId: 1})},
	} {
		if feature.err != nil {
			lacking = append(lacking, feature.module)
		}
	}
	if len(lacking) > 0 {
		return lack("the kernel does not offer "+strings.Join(lacking, ", "), "Run: modprobe -a "+strings.Join(lacking, " "))
	}
	return finding{seen: "network namespaces, overlayfs, netfilter, bridges, veth and VXLAN are there"}
}
