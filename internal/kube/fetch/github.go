package fetch

import (
	"net/http"
	"os"
	"strings"

	"github.com/seatrial/seatrial/internal/text/secret"
)

const (
	gitHubAPI   = "api.github.com"
	gitHubToken = "GITHUB_TOKEN"
)

// withGitHubToken lifts the limit on anonymous requests, which a shared runner's address has often used up.
// It decides for each request, so the token follows no redirect.
type withGitHubToken struct{ next http.RoundTripper }

func (w withGitHubToken) RoundTrip(request *http.Request) (*http.Response, error) {
	token := strings.TrimSpace(os.Getenv(gitHubToken))
	if token != "" && request.URL.Scheme == "https" && request.URL.Host == gitHubAPI && request.Header.Get("Authorization") == "" {
		secret.Declare(gitHubToken, token)
		request = request.Clone(request.Context())
		request.Header.Set("Authorization", "Bearer "+token)
	}
	return w.next.RoundTrip(request)
}

// gitHubAdvice is a clause to append to a refusal, or empty.
func gitHubAdvice(request *http.Request, status int) string {
	if request.URL.Host == gitHubAPI && (status == http.StatusUnauthorized || status == http.StatusForbidden || status == http.StatusTooManyRequests) {
		return "; set " + gitHubToken + " to a valid token, which needs no permissions"
	}
	return ""
}
