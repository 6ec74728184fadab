package helmaddon

import (
	"context"
	"errors"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	ready            = "Ready"
	specsUpToDate    = "HelmReleaseProxySpecsUpToDate"
	releasesReady    = "HelmReleaseProxiesReady"
	clusterAvailable = "ClusterAvailable"
	releaseReady     = "HelmReleaseReady"
)

// trueReasons are CAAPH's.
var trueReasons = map[string]string{specsUpToDate: "UpToDate", releasesReady: "Ready", clusterAvailable: "Available", releaseReady: "Ready"}

type proxy interface {
	client.Object
	conditions.Setter
}

// GetConditions implements conditions.Getter.
func (p *HelmChartProxy) GetConditions() []metav1.Condition { return p.Status.Conditions }

// SetConditions implements conditions.Setter.
func (p *HelmChartProxy) SetConditions(all []metav1.Condition) { p.Status.Conditions = all }

// GetConditions implements conditions.Getter.
func (p *HelmReleaseProxy) GetConditions() []metav1.Condition { return p.Status.Conditions }

// SetConditions implements conditions.Setter.
func (p *HelmReleaseProxy) SetConditions(all []metav1.Condition) { p.Status.Conditions = all }

func markTrue(p proxy, condition string) {
	conditions.Set(p, metav1.Condition{Type: condition, Status: metav1.ConditionTrue, Reason: trueReasons[condition]})
}

func markFalse(p proxy, condition, reason, message string) {
	conditions.Set(p, metav1.Condition{Type: condition, Status: metav1.ConditionFalse, Reason: reason, Message: message})
}

// fail records err in a condition, and returns it so that the proxy is tried again.
func fail(p proxy, condition, reason string, err error) error {
	markFalse(p, condition, reason, err.Error())
	return err
}

// saveStatus sums the conditions up as Ready, and writes what has changed since before.
func saveStatus(ctx context.Context, api client.Client, before, p proxy, parts ...string) error {
	err := conditions.SetSummaryCondition(p, p, ready, conditions.ForConditionTypes(parts))
	return errors.Join(err, client.IgnoreNotFound(api.Status().Patch(ctx, p, client.MergeFrom(before))))
}
