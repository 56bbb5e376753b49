#pragma once

#include "ProfilingDebugging/CpuProfilerTrace.h"

// Unreal's stats, which feed FBootTrace while it records. A timed scope is a span with the stat's description. A change
// to a counter is an empty span whose subject is the new value. Groups are accepted and sort nothing.

/** Names what a scope is spending time on. */
struct TStatId
{
	[[nodiscard]] constexpr bool IsValidStat() const { return Description != nullptr; }
	[[nodiscard]] constexpr bool IsNone() const { return !IsValidStat(); }
	[[nodiscard]] constexpr const TCHAR* GetStatDescriptionANSI() const { return Description; }
	constexpr bool operator==(const TStatId&) const = default;

	const TCHAR* Description = nullptr;
};

/** Times its scope under a stat, unless that is none. */
class [[nodiscard]] FScopeCycleCounter : FBootTraceScope
{
public:
	explicit FScopeCycleCounter(TStatId Stat)
		: FBootTraceScope(Stat.Description)
	{
	}
};

namespace ZConstruct::Detail
{
/** Any thread may change it. */
struct CORE_API FStat
{
	void Add(double Amount) { Change(Amount, true); }
	void Set(double NewValue) { Change(NewValue, false); }
	void Change(double Amount, bool bAdd);

	TStatId Id;
	bool bResetsEachFrame = false;
	double Value = 0;
	uint64 Frame = 0;
};
}

#define ZC_STAT(Storage, bResets, Description, Stat) \
	[[maybe_unused]] Storage constinit ::ZConstruct::Detail::FStat Z_##Stat{{Description}, bResets};

#define DECLARE_STATS_GROUP(Description, Group, Category) struct FStatGroup_##Group;
#define DECLARE_STATS_GROUP_VERBOSE DECLARE_STATS_GROUP
#define DECLARE_STATS_GROUP_COMPILED_OUT DECLARE_STATS_GROUP

// A counter starts each frame at zero, and an accumulator keeps its value.
#define DECLARE_CYCLE_STAT(Description, Stat, Group) ZC_STAT(static, true, Description, Stat)
#define DECLARE_DWORD_COUNTER_STAT DECLARE_CYCLE_STAT
#define DECLARE_FLOAT_COUNTER_STAT DECLARE_CYCLE_STAT
#define DECLARE_DWORD_ACCUMULATOR_STAT(Description, Stat, Group) ZC_STAT(static, false, Description, Stat)
#define DECLARE_FLOAT_ACCUMULATOR_STAT DECLARE_DWORD_ACCUMULATOR_STAT
#define DECLARE_MEMORY_STAT DECLARE_DWORD_ACCUMULATOR_STAT

#define DECLARE_CYCLE_STAT_EXTERN(Description, Stat, Group, Api) ZC_STAT(Api inline, true, Description, Stat)
#define DECLARE_DWORD_COUNTER_STAT_EXTERN DECLARE_CYCLE_STAT_EXTERN
#define DECLARE_FLOAT_COUNTER_STAT_EXTERN DECLARE_CYCLE_STAT_EXTERN
#define DECLARE_DWORD_ACCUMULATOR_STAT_EXTERN(Description, Stat, Group, Api) \
	ZC_STAT(Api inline, false, Description, Stat)
#define DECLARE_FLOAT_ACCUMULATOR_STAT_EXTERN DECLARE_DWORD_ACCUMULATOR_STAT_EXTERN
#define DECLARE_MEMORY_STAT_EXTERN DECLARE_DWORD_ACCUMULATOR_STAT_EXTERN
#define DEFINE_STAT(Stat) static_assert(sizeof(Z_##Stat) > 0);

#define GET_STATID(Stat) (Z_##Stat.Id)
#define GET_STATDESCRIPTION(Stat) (Z_##Stat.Id.Description)
#define QUICK_USE_CYCLE_STAT(Stat, Group) (TStatId{#Stat})
#define RETURN_QUICK_DECLARE_CYCLE_STAT(Stat, Group) return TStatId{#Stat};

#define SCOPE_CYCLE_COUNTER(Stat) ZC_TRACE_SCOPE(GET_STATDESCRIPTION(Stat))
#define SCOPE_CYCLE_COUNTER_VERBOSE(Stat, Detail) ZC_TRACE_SCOPE(GET_STATDESCRIPTION(Stat), Detail)
#define SCOPE_CYCLE_COUNTER_STATID(StatId) ZC_TRACE_SCOPE((StatId).Description)
#define CONDITIONAL_SCOPE_CYCLE_COUNTER(Stat, bCondition) \
	ZC_TRACE_SCOPE((bCondition) ? GET_STATDESCRIPTION(Stat) : nullptr)
#define DECLARE_SCOPE_CYCLE_COUNTER(Description, Stat, Group) ZC_TRACE_SCOPE(Description)
#define QUICK_SCOPE_CYCLE_COUNTER(Stat) ZC_TRACE_SCOPE(#Stat)
#define SCOPE_CYCLE_UOBJECT(Name, Object) ZC_TRACE_SCOPE((Object) ? #Name : nullptr, Object)

#define INC_DWORD_STAT_BY(Stat, Amount) Z_##Stat.Add(static_cast<double>(Amount));
#define DEC_DWORD_STAT_BY(Stat, Amount) Z_##Stat.Add(-static_cast<double>(Amount));
#define SET_DWORD_STAT(Stat, Value) Z_##Stat.Set(static_cast<double>(Value));
#define INC_DWORD_STAT(Stat) INC_DWORD_STAT_BY(Stat, 1)
#define DEC_DWORD_STAT(Stat) DEC_DWORD_STAT_BY(Stat, 1)
#define INC_FLOAT_STAT_BY INC_DWORD_STAT_BY
#define DEC_FLOAT_STAT_BY DEC_DWORD_STAT_BY
#define SET_FLOAT_STAT SET_DWORD_STAT
#define INC_MEMORY_STAT_BY INC_DWORD_STAT_BY
#define DEC_MEMORY_STAT_BY DEC_DWORD_STAT_BY
#define SET_MEMORY_STAT SET_DWORD_STAT
#define STAT(...) __VA_ARGS__
