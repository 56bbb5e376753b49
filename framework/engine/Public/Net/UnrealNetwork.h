#pragma once

#include "Engine/NetSerialization.h"
#include "UObject/CoreNet.h"
#include "UObject/UnrealType.h"

/** The choices of DOREPLIFETIME_WITH_PARAMS. */
struct FDoRepLifetimeParams
{
	ELifetimeCondition Condition = COND_None;
	ELifetimeRepNotifyCondition RepNotifyCondition = REPNOTIFY_OnChanged;
	bool bIsPushBased = false; // Metadata only: every property is compared.
};

/** Ends the program, naming the fix, unless CallingClass has the property and it is marked Replicated. */
ENGINE_API FProperty* GetReplicatedProperty(const UClass* CallingClass, const UClass* PropertyClass, FName Name);

/** Replaces what the list says of the property already. */
ENGINE_API void RegisterReplicatedLifetimeProperty(
	const FProperty* Property, TArray<FLifetimeProperty>& OutLifetimeProps, const FDoRepLifetimeParams& Params);

namespace ZConstruct::Detail
{
ENGINE_API void SetLifetimeCondition(
	const FProperty* Property, TArray<FLifetimeProperty>& OutLifetimeProps, ELifetimeCondition Condition);
ENGINE_API void DisableReplicationOf(
	const UClass* Class, bool bIncludeSuper, TArray<FLifetimeProperty>& OutLifetimeProps);
}

#define ZC_REPLICATED_PROPERTY(Class, Member) \
	GetReplicatedProperty(GetClass(), Class::StaticClass(), GET_MEMBER_NAME_CHECKED(Class, Member))

// For GetLifetimeReplicatedProps, whose parameter must be named OutLifetimeProps.
#define DOREPLIFETIME_WITH_PARAMS(Class, Member, ...) \
	{ \
		RegisterReplicatedLifetimeProperty(ZC_REPLICATED_PROPERTY(Class, Member), OutLifetimeProps, __VA_ARGS__); \
	}
#define DOREPLIFETIME_CONDITION_NOTIFY(Class, Member, Condition, Notify) \
	DOREPLIFETIME_WITH_PARAMS(Class, Member, {Condition, Notify})
#define DOREPLIFETIME_CONDITION(Class, Member, Condition) DOREPLIFETIME_WITH_PARAMS(Class, Member, {Condition})
#define DOREPLIFETIME(Class, Member) DOREPLIFETIME_WITH_PARAMS(Class, Member, {})
#define DOREPLIFETIME_WITH_PARAMS_FAST DOREPLIFETIME_WITH_PARAMS
#define DOREPLIFETIME_WITH_PARAMS_FAST_STATIC_ARRAY DOREPLIFETIME_WITH_PARAMS

// For a subclass that changes what its parent chose.
#define RESET_REPLIFETIME_CONDITION(Class, Member, Condition) \
	ZConstruct::Detail::SetLifetimeCondition(ZC_REPLICATED_PROPERTY(Class, Member), OutLifetimeProps, Condition);
#define RESET_REPLIFETIME_CONDITION_PRIVATE_PROPERTY(Class, Member, Condition) \
	ZConstruct::Detail::SetLifetimeCondition( \
		GetReplicatedProperty(GetClass(), Class::StaticClass(), #Member), OutLifetimeProps, Condition);
#define RESET_REPLIFETIME(Class, Member) RESET_REPLIFETIME_CONDITION(Class, Member, COND_None)
#define RESET_REPLIFETIME_FAST RESET_REPLIFETIME
#define RESET_REPLIFETIME_CONDITION_FAST RESET_REPLIFETIME_CONDITION
#define RESET_REPLIFETIME_WITH_PARAMS DOREPLIFETIME_WITH_PARAMS
#define RESET_REPLIFETIME_FAST_WITH_PARAMS DOREPLIFETIME_WITH_PARAMS
#define DOREPLIFETIME_CHANGE_CONDITION RESET_REPLIFETIME_CONDITION
#define DISABLE_REPLICATED_PROPERTY(Class, Member) RESET_REPLIFETIME_CONDITION(Class, Member, COND_Never)
#define DISABLE_REPLICATED_PRIVATE_PROPERTY(Class, Member) \
	RESET_REPLIFETIME_CONDITION_PRIVATE_PROPERTY(Class, Member, COND_Never)
#define DISABLE_REPLICATED_PROPERTY_FAST DISABLE_REPLICATED_PRIVATE_PROPERTY
#define DISABLE_ALL_CLASS_REPLICATED_PROPERTIES(Class, SuperClassFlags) \
	ZConstruct::Detail::DisableReplicationOf( \
		Class::StaticClass(), (SuperClassFlags) == EFieldIteratorFlags::IncludeSuper, OutLifetimeProps);

// For PreReplication, whose parameter must be named ChangedPropertyTracker.
#define DOREPLIFETIME_ACTIVE_OVERRIDE(Class, Member, bActive) \
	{ \
		(void)sizeof(decltype(Class::Member)); \
		DOREPLIFETIME_ACTIVE_OVERRIDE_PRIVATE_PROPERTY(Class, Member, bActive) \
	}
#define DOREPLIFETIME_ACTIVE_OVERRIDE_PRIVATE_PROPERTY(Class, Member, bActive) \
	{ \
		static const uint16 Z_RepIndex = GetReplicatedProperty(GetClass(), Class::StaticClass(), #Member)->RepIndex; \
		ChangedPropertyTracker.SetCustomIsActiveOverride(this, Z_RepIndex, bActive); \
	}
#define DOREPLIFETIME_ACTIVE_OVERRIDE_FAST DOREPLIFETIME_ACTIVE_OVERRIDE_PRIVATE_PROPERTY
