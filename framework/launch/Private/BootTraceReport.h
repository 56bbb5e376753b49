#pragma once

#include "ProfilingDebugging/BootTrace.h"

namespace ZConstruct::Detail
{
/** An indented tree with a time on each line. Of many like steps under one parent, the later ones share a line. */
FString FormatBootTree(const TArray<FBootTraceSpan>& Spans);

/** Every span, in the JSON that chrome://tracing and Perfetto open. */
FString FormatChromeTrace(const TArray<FBootTraceSpan>& Spans);
}
