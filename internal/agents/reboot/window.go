package reboot

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // The image has no zone files.
)

// window is when a Node may be disturbed. Its ends are times of day, and both are inside it.
type window struct {
	days       [7]bool
	start, end time.Duration
	zone       *time.Location
}

func parseWindow(days []string, start, end, zone string) (window, error) {
	var w window
	for _, name := range days {
		if name == "" {
			continue
		}
		day, err := parseDay(name)
		if err != nil {
			return w, err
		}
		w.days[day] = true
	}
	var startErr, endErr, zoneErr error
	w.start, startErr = parseTimeOfDay(start)
	w.end, endErr = parseTimeOfDay(end)
	w.zone, zoneErr = time.LoadLocation(zone)
	return w, errors.Join(startErr, endErr, zoneErr)
}

func parseDay(name string) (time.Weekday, error) {
	for day := time.Sunday; day <= time.Saturday; day++ {
		whole := strings.ToLower(day.String())
		if slices.Contains([]string{strconv.Itoa(int(day)), whole[:2], whole[:3], whole}, strings.ToLower(name)) {
			return day, nil
		}
	}
	return 0, fmt.Errorf("%q is not a day of the week such as tu, tue, tuesday or 2", name)
}

// parseTimeOfDay takes kured's forms, and no others.
func parseTimeOfDay(text string) (time.Duration, error) {
	for _, layout := range []string{"15:04", "15:04:05", "15", "03:04pm", "3pm"} {
		if t, err := time.Parse(layout, text); err == nil {
			return timeOfDay(t), nil
		}
	}
	return 0, fmt.Errorf("%q is not a time of day such as 17:30, 05:30pm or 5pm", text)
}

func timeOfDay(t time.Time) time.Duration {
	hour, minute, second := t.Clock()
	return time.Duration(hour*3600+minute*60+second) * time.Second
}

// contains takes the day from t itself, as kured does, even in a window that spans midnight.
func (w window) contains(t time.Time) bool {
	t = t.In(w.zone)
	started, ended := timeOfDay(t) >= w.start, timeOfDay(t) > w.end
	if w.start > w.end {
		return w.days[t.Weekday()] && (started || !ended)
	}
	return w.days[t.Weekday()] && started && !ended
}
