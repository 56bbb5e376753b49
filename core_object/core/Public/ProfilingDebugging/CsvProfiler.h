#pragma once

#include "Stats/Stats.h"

// No CSV file is written: timings, values and events go to FBootTrace, as stats do.

/** Metadata only: the values of CSV_CUSTOM_STAT are not combined. */
enum class ECsvCustomStatOp : uint8
{
	Set,
	Min,
	Max,
	Accumulate
};

#define CSV_PROFILER 0 // There is no FCsvProfiler for guarded code to call.
#define CSV_DEFINE_CATEGORY(Category, bEnabled) struct FCsvCategory_##Category;
#define CSV_DECLARE_CATEGORY_EXTERN(Category) struct FCsvCategory_##Category;
#define CSV_DEFINE_CATEGORY_MODULE(Api, Category, bEnabled) struct FCsvCategory_##Category;
#define CSV_DECLARE_CATEGORY_MODULE_EXTERN(Api, Category) struct FCsvCategory_##Category;

#define CSV_SCOPED_TIMING_STAT(Category, Name) ZC_TRACE_SCOPE(#Category "/" #Name)
#define CSV_SCOPED_TIMING_STAT_GLOBAL(Name) ZC_TRACE_SCOPE(#Name)
#define CSV_SCOPED_TIMING_STAT_EXCLUSIVE(Name) ZC_TRACE_SCOPE(#Name)
#define CSV_EVENT(Category, ...) TRACE_BOOKMARK(__VA_ARGS__)
#define CSV_EVENT_GLOBAL(...) TRACE_BOOKMARK(__VA_ARGS__)

/** Records each sample as it is, whatever the operation. */
#define CSV_CUSTOM_STAT(Category, Name, Value, Operation) \
	::ZConstruct::Detail::FStat{{#Category "/" #Name}}.Set(static_cast<double>(Value));
#define CSV_CUSTOM_STAT_GLOBAL(Name, Value, Operation) CSV_CUSTOM_STAT(Global, Name, Value, Operation)
