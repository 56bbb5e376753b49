#pragma once

#include "CoreTypes.h"
#include "Misc/EnumClassFlags.h"

/** Disabled keeps a test from running unless it is named. The rest are metadata: a test runs whatever they say. */
enum class EAutomationTestFlags : uint32
{
	None = 0,

	EditorContext = 1 << 0,
	ClientContext = 1 << 1,
	ServerContext = 1 << 2,
	CommandletContext = 1 << 3,
	ProgramContext = 1 << 4,

	NonNullRHI = 1 << 5,
	RequiresUser = 1 << 6,
	Disabled = 1 << 7,
	SupportsAutoRTFM = 1 << 8,

	CriticalPriority = 1 << 9,
	HighPriority = 1 << 10,
	MediumPriority = 1 << 11,
	LowPriority = 1 << 12,

	SmokeFilter = 1 << 13,
	EngineFilter = 1 << 14,
	ProductFilter = 1 << 15,
	PerfFilter = 1 << 16,
	StressFilter = 1 << 17,
	NegativeFilter = 1 << 18,

	// The masks, as they were spelt before Unreal 5.5.
	ApplicationContextMask = EditorContext | ClientContext | ServerContext | CommandletContext | ProgramContext,
	FeatureMask = NonNullRHI | RequiresUser,
	HighPriorityAndAbove = CriticalPriority | HighPriority,
	MediumPriorityAndAbove = HighPriorityAndAbove | MediumPriority,
	PriorityMask = MediumPriorityAndAbove | LowPriority,
	FilterMask = SmokeFilter | EngineFilter | ProductFilter | PerfFilter | StressFilter | NegativeFilter,
};
ENUM_CLASS_FLAGS(EAutomationTestFlags)

inline constexpr auto EAutomationTestFlags_ApplicationContextMask = EAutomationTestFlags::ApplicationContextMask;
inline constexpr auto EAutomationTestFlags_FeatureMask = EAutomationTestFlags::FeatureMask;
inline constexpr auto EAutomationTestFlags_HighPriorityAndAbove = EAutomationTestFlags::HighPriorityAndAbove;
inline constexpr auto EAutomationTestFlags_MediumPriorityAndAbove = EAutomationTestFlags::MediumPriorityAndAbove;
inline constexpr auto EAutomationTestFlags_PriorityMask = EAutomationTestFlags::PriorityMask;
inline constexpr auto EAutomationTestFlags_FilterMask = EAutomationTestFlags::FilterMask;

/** How much of a message an expected pattern must match. */
namespace EAutomationExpectedMessageFlags
{
enum MatchType
{
	Exact,
	Contains,
};
}
namespace EAutomationExpectedErrorFlags = EAutomationExpectedMessageFlags;
