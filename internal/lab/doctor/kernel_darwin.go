package doctor

import "golang.org/x/sys/unix"

const noExec = unix.MNT_NOEXEC

func overlayOrNFS(stat *unix.Statfs_t) bool {
	return unix.ByteSliceToString(stat.Fstypename[:]) == "nfs"
}

func tryFeatures() finding { return notLinux }
