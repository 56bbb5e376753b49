#pragma once

#include "ProfilingDebugging/BootTrace.h"

// Each of these times its scope as a span of FBootTrace. Channels and colours are accepted and change nothing.

#define ZC_TRACE_SCOPE(...) const FBootTraceScope ANONYMOUS_VARIABLE(Z_Span)(__VA_ARGS__);

#define TRACE_CPUPROFILER_EVENT_SCOPE(Name) ZC_TRACE_SCOPE(#Name)
#define TRACE_CPUPROFILER_EVENT_SCOPE_STR(Text) ZC_TRACE_SCOPE(Text)
#define TRACE_CPUPROFILER_EVENT_SCOPE_TEXT(Text) ZC_TRACE_SCOPE(Text)
#define TRACE_CPUPROFILER_EVENT_SCOPE_CONDITIONAL(Name, bCondition) ZC_TRACE_SCOPE((bCondition) ? #Name : nullptr)
#define TRACE_CPUPROFILER_EVENT_SCOPE_ON_CHANNEL(Name, Channel) ZC_TRACE_SCOPE(#Name)
#define TRACE_CPUPROFILER_EVENT_SCOPE_ON_CHANNEL_STR(Text, Channel) ZC_TRACE_SCOPE(Text)
#define TRACE_CPUPROFILER_EVENT_SCOPE_TEXT_ON_CHANNEL(Text, Channel) ZC_TRACE_SCOPE(Text)

#define SCOPED_NAMED_EVENT(Name, Color) ZC_TRACE_SCOPE(#Name)
#define SCOPED_NAMED_EVENT_TEXT(Text, Color) ZC_TRACE_SCOPE(Text)
#define SCOPED_NAMED_EVENT_TCHAR(Text, Color) ZC_TRACE_SCOPE(Text)
#define SCOPED_NAMED_EVENT_FSTRING(Text, Color) ZC_TRACE_SCOPE(*(Text))
#define SCOPED_NAMED_EVENT_F(Format, Color, ...) \
	ZC_TRACE_SCOPE(FBootTrace::IsRecording() ? *FString::Printf(Format __VA_OPT__(, ) __VA_ARGS__) : nullptr)

/** An empty span, with a printf-style name. */
#define TRACE_BOOKMARK(...) {ZC_TRACE_SCOPE(FBootTrace::IsRecording() ? *FString::Printf(__VA_ARGS__) : nullptr)}
