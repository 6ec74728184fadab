package fetch

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/seatrial/seatrial/internal/text/secret"
)

// everyHost answers for any address, with no network.
type everyHost http.HandlerFunc

func (h everyHost) RoundTrip(request *http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	h(recorder, request)
	return recorder.Result(), nil
}

func TestOnlyAPassingErrorIsTriedAgain(t *testing.T) {
	for _, c := range []struct {
		status, failures, requests int
		fetched                    bool
	}{
		{http.StatusBadGateway, 2, 3, true}, {http.StatusTooManyRequests, 1, 2, true}, {http.StatusBadGateway, 9, 3, false},
		{http.StatusNotFound, 1, 1, false}, {http.StatusForbidden, 1, 1, false},
	} {
		synctest.Test(t, func(t *testing.T) {
			requests := 0
			text, err := Download{everyHost(func(w http.ResponseWriter, _ *http.Request) {
				if requests++; requests <= c.failures {
					w.WriteHeader(c.status)
				}
				_, _ = io.WriteString(w, "text")
			})}.Manifest(t.Context(), "https://example.test/a.yaml")
			if requests != c.requests || (err == nil && string(text) == "text") != c.fetched {
				t.Errorf("%+v: got %v after %d requests", c, err, requests)
			}
		})
	}
}

func TestGitHubsTokenGoesOnlyToItsAPI(t *testing.T) {
	const token = "planted-0123456789"
	t.Setenv(gitHubToken, token+"\n")
	hops := []string{
		"https://api.github.com/a", "https://files.api.github.com/a", "https://api.github.com.example.test/a", "http://api.github.com/a",
		"https://api.github.com:8443/a", "https://example.test/api.github.com",
	}
	asked := 0
	_, err := Download{everyHost(func(w http.ResponseWriter, r *http.Request) {
		if got := r.Header.Get("Authorization"); got != map[int]string{0: "Bearer " + token}[asked] {
			t.Errorf("%s got %q", r.URL, got)
		}
		if asked++; asked < len(hops) {
			http.Redirect(w, r, hops[asked], http.StatusFound)
			return
		}
		w.WriteHeader(http.StatusForbidden)
	})}.Manifest(t.Context(), hops[0])
	if asked != len(hops) || !IsUnavailable(err) || !strings.Contains(err.Error(), "set GITHUB_TOKEN") || strings.Contains(err.Error(), token) {
		t.Errorf("got %v after %d requests", err, asked)
	}
	if got := secret.RemoveKnown("it is " + token); strings.Contains(got, token) {
		t.Errorf("an artifact would have %q", got)
	}
}
