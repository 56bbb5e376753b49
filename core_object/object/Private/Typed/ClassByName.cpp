#include "UObject/ClassByName.h"

#include "Misc/Suggestion.h"
#include "Typed/ValueType.h"
#include "UObject/Package.h"
#include "UObject/UObjectIterator.h"

namespace ZConstruct::Detail
{
namespace
{
/** Compares with each class's name in the form that was given: a path, a C++ name or a plain one. */
FString SuggestClass(FStringView Name, const UClass* Base)
{
	TArray<FString> Names;
	for (const UClass* Class : TObjectRange<UClass>())
	{
		if (!Base || Class->IsChildOf(Base))
		{
			Names.Add(Name.StartsWith('/') ? Class->GetPathName() : Class->GetName());
			Names.Add(CppNameOf(Class));
		}
	}
	return DidYouMean(Name, Names);
}
}

TResult<UObject*> CreateByClassName(FStringView ClassName, const UClass* Base, UObject* Outer)
{
	const TResult<UClass*> Class = FindClassByName(ClassName, Base);
	if (!Class)
	{
		return Class.GetStatus();
	}
	if (Class->HasAnyClassFlags(CLASS_Abstract) || !Class->ClassConstructor)
	{
		return FStatus::Errorf("%s is abstract, so it cannot be created.", *CppNameOf(*Class));
	}
	if (Class->IsChildOf<UField>())
	{
		return FStatus::Errorf("%s describes types, so it cannot be created by name.", *CppNameOf(*Class));
	}
	Outer = Outer ? Outer : GetTransientPackage();
	if (Class->ClassWithin && !Outer->IsA(Class->ClassWithin))
	{
		return FStatus::Errorf("The outer of a %s must be a %s, but it is a %s.", *CppNameOf(*Class),
			*CppNameOf(Class->ClassWithin), *CppNameOf(Outer->GetClass()));
	}
	return NewObject<UObject>(Outer, *Class);
}
}

TResult<UClass*> FindClassByName(FStringView Name, const UClass* Base)
{
	using namespace ZConstruct::Detail;
	UClass* Class = FindFirstObject<UClass>(Name);
	if (!Class)
	{
		return FStatus::Errorf("There is no class '%s'.%s", *FString(Name), *SuggestClass(Name, Base));
	}
	if (Base && !Class->IsChildOf(Base))
	{
		return FStatus::Errorf("%s does not derive from %s.", *CppNameOf(Class), *CppNameOf(Base));
	}
	return Class;
}
