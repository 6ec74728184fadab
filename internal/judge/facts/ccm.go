package facts

import (
	"slices"
	"strings"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/recognition"
)

// CCMDeclared reports whether the user asked for a CCM, or has installed one at some time.
func (v *Cloud) CCMDeclared() bool {
	return v.Intent().ExpectCCM || len(v.Delivering.Addons(snapshot.RoleCCM)) > 0 || len(v.CCMs) > 0 || v.CCMTrace() != ""
}

// CCMExpected is CCMDeclared, or that a Node waits for a CCM, unless the cluster is meant to have none.
func (v *Cloud) CCMExpected() bool {
	return !v.Intent().NoCCM && (v.CCMDeclared() || len(v.Tainted(CloudTaint)) > 0)
}

// HostsCCM reports whether the management side has a CCM, which would serve the cluster from outside.
func (v *Cloud) HostsCCM() bool {
	return slices.ContainsFunc(v.Management().All(), func(o *Object) bool {
		w := workloadOf(o)
		return w != nil && w.isCCM()
	})
}

// CCMImage returns the image of a CCM's main container and its profile, which is zero for an unknown image.
func (w *Workload) CCMImage() (string, recognition.CCM) {
	if len(w.Spec.Containers) == 0 {
		return "", recognition.CCM{}
	}
	main := slices.IndexFunc(w.Spec.Containers, func(c corev1.Container) bool {
		return slices.ContainsFunc(programNames(c), recognition.Known().CCM.MatchString)
	})
	image := w.Spec.Containers[max(0, main)].Image
	name, _ := SplitImage(image)
	for _, profile := range recognition.Known().CCMs {
		if profile.Image.MatchString(name) {
			return image, profile
		}
	}
	return image, recognition.CCM{}
}

// Elects reports whether a CCM, or a component of the control plane, has to hold a Lease before it does anything.
func (w *Workload) Elects() bool {
	value, _ := w.Flag("leader-elect")
	_, profile := w.CCMImage()
	return value != "false" && !profile.Leaderless
}

// Lease is a CCM's claim to leadership.
type Lease struct {
	Name, Holder string
	Renewed      time.Time
	// Held is false once the holder has let go or stopped renewing.
	Held bool
}

// CCMLease returns the most recently renewed Lease that could be this CCM's, or any CCM's for nil. It may be zero.
func (v *Cloud) CCMLease(w *Workload) Lease {
	var named string
	if w != nil {
		if named, _ = w.Flag("leader-elect-resource-name"); strings.Contains(named, "$") {
			named = ""
		}
	}
	var best *coordinationv1.Lease
	var lease Lease
	for _, o := range v.Health.leases() {
		name := o.GetName()
		fits := name == named || named == "" && o.GetNamespace() != corev1.NamespaceNodeLease &&
			(recognition.Known().CCM.MatchString(name) && !recognition.Known().NotCCM.MatchString(name) || w != nil && name == w.GetName())
		if fits && (best == nil || renewed(o).After(lease.Renewed)) {
			best = Typed[coordinationv1.Lease](o.Object)
			lease = Lease{Name: o.GetNamespace() + "/" + name, Holder: Str(o, "spec", "holderIdentity"), Renewed: renewed(o)}
		}
	}
	if best != nil {
		lasts := 15 * time.Second
		if seconds := best.Spec.LeaseDurationSeconds; seconds != nil {
			lasts = time.Duration(*seconds) * time.Second
		}
		lease.Held = lease.Holder != "" && !v.Health.leaseClock().After(lease.Renewed.Add(2*lasts))
	}
	return lease
}

// Leaderless reports whether a CCM is seen to lack the Lease that it needs.
func (v *Cloud) Leaderless(w *Workload) bool {
	return w.Elects() && v.Sees("Lease") && !v.CCMLease(w).Held
}
