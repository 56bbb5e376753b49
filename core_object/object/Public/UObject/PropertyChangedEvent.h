#pragma once

#include "UObject/Property.h"

/** What an edit did. The values are bits. */
namespace EPropertyChangeType
{
using Type = uint32;

inline constexpr Type Unspecified = 1 << 0;
inline constexpr Type ArrayAdd = 1 << 1;
inline constexpr Type ArrayRemove = 1 << 2;
inline constexpr Type ArrayClear = 1 << 3;
inline constexpr Type ArrayMove = 1 << 4;
inline constexpr Type ValueSet = 1 << 5;
inline constexpr Type Duplicate = 1 << 6;
inline constexpr Type Interactive = 1 << 7; // More changes follow, as while a slider is dragged.
inline constexpr Type ResetToDefault = 1 << 8;
}

/** Tells UObject::PostEditChangeProperty what a tool changed. */
struct FPropertyChangedEvent
{
	explicit FPropertyChangedEvent(
		FProperty* InProperty, EPropertyChangeType::Type InChangeType = EPropertyChangeType::Unspecified)
		: Property(InProperty)
		, MemberProperty(InProperty)
		, ChangeType(InChangeType)
	{
	}

	void SetActiveMemberProperty(FProperty* InMemberProperty) { MemberProperty = InMemberProperty; }
	FName GetPropertyName() const { return Property ? Property->GetFName() : FName(); }
	FName GetMemberPropertyName() const { return MemberProperty ? MemberProperty->GetFName() : FName(); }

	/** The innermost property that changed, and the object's own property that holds it. Null if unknown. */
	FProperty* Property;
	FProperty* MemberProperty;
	EPropertyChangeType::Type ChangeType;
};
