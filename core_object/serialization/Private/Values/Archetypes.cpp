#include "Values/Archetypes.h"

#include "ObjectAccess.h"
#include "ObjectTable.h"

namespace ZConstruct::Detail::Saving
{
static constexpr int32 MaxSubobjectDepth = 16;

static UObject* FindArchetypeWithin(const UObject* Outer, FName Name, const UClass* Class, int32 Levels)
{
	if (Levels > 0 && !Name.IsNone() && Outer && Outer->GetOuter())
	{
		const UObject* OuterArchetype = Outer->HasAnyFlags(RF_ClassDefaultObject)
			? Outer->GetArchetype()
			: FindArchetypeWithin(
				  Outer->GetOuter(), FObjectAccess::GetChosenName(Outer), Outer->GetClass(), Levels - 1);
		UObject* Namesake = OuterArchetype ? GObjectTable.Find(OuterArchetype, Name) : nullptr;
		if (Namesake && Class->IsChildOf(Namesake->GetClass()))
		{
			return Namesake;
		}
	}
	return Class->GetDefaultObject();
}

UObject* FindArchetype(const UObject* Outer, FName Name, const UClass* Class)
{
	return FindArchetypeWithin(Outer, Name, Class, MaxSubobjectDepth);
}

UObject* FindArchetype(const UObject* Object)
{
	return FindArchetype(Object->GetOuter(), FObjectAccess::GetChosenName(Object), Object->GetClass());
}

const UObject* FindMaker(const UObject* Object, const UObject* Archetype)
{
	while (!Archetype->HasAnyFlags(RF_ClassDefaultObject) && Archetype->GetOuter() && Object->GetOuter())
	{
		Object = Object->GetOuter();
		Archetype = Archetype->GetOuter();
	}
	return Object;
}

bool IsInitialReference(const UObject* Value, const UObject* Default, const UObject* Object, const UObject* Archetype)
{
	if (!Default || !Archetype)
	{
		return Value == Default;
	}
	const UObject* const Maker = FindMaker(Object, Archetype);
	const UObject* const Template = FindMaker(Archetype, Archetype);
	if (Default != Template && !Default->IsIn(Template))
	{
		return Value == Default;
	}
	for (; Default != Template; Default = Default->GetOuter(), Value = Value->GetOuter())
	{
		const FName Name = FObjectAccess::GetChosenName(Default);
		if (!IsValid(Value) || Name.IsNone() || FObjectAccess::GetChosenName(Value) != Name
			|| Value->GetClass() != Default->GetClass())
		{
			return false;
		}
	}
	return Value == Maker;
}
}
