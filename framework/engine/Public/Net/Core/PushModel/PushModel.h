#pragma once

#include "UObject/CoreNet.h"

// Every property is compared, as in Unreal with its push model off. So marking one only checks that it exists.
#define WITH_PUSH_MODEL 0
#define IS_PUSH_MODEL_ENABLED() false

#define MARK_PROPERTY_DIRTY(Object, Property) ((void)sizeof(Object), (void)sizeof(Property))
#define MARK_PROPERTY_DIRTY_FROM_NAME(Class, Member, Object) \
	((void)sizeof(decltype(Class::Member)), (void)sizeof(Object))
#define MARK_PROPERTY_DIRTY_FROM_NAME_STATIC_ARRAY MARK_PROPERTY_DIRTY_FROM_NAME
#define MARK_PROPERTY_DIRTY_FROM_NAME_STATIC_ARRAY_INDEX(Class, Member, Index, Object) \
	((void)sizeof(Index), MARK_PROPERTY_DIRTY_FROM_NAME(Class, Member, Object))
#define COMPARE_ASSIGN_AND_MARK_PROPERTY_DIRTY(Class, Member, NewValue, Object) \
	if ((NewValue) != Member) \
	{ \
		Member = (NewValue); \
		MARK_PROPERTY_DIRTY_FROM_NAME(Class, Member, Object); \
	}
