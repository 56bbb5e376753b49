#pragma once

#include "Misc/Result.h"
#include "UObject/UObjectGlobals.h"

/** The class called "Sword", "USword" or "/Script/Inventory.Sword". If Base is given, it must be that or a subclass. */
COREUOBJECT_API TResult<UClass*> FindClassByName(FStringView Name, const UClass* Base = nullptr);

namespace ZConstruct::Detail
{
COREUOBJECT_API TResult<UObject*> CreateByClassName(FStringView ClassName, const UClass* Base, UObject* Outer);
}

/** As NewObject, for a class name that may be wrong: an unknown or abstract class, or one that is no T, is an error. */
template <class T = UObject>
TResult<T*> NewObjectByClassName(FStringView ClassName, UObject* Outer = nullptr)
{
	using namespace ZConstruct::Detail;
	const TResult<UObject*> Created = CreateByClassName(ClassName, ClassOf<T>(), Outer);
	return Created ? TResult<T*>(static_cast<T*>(*Created)) : TResult<T*>(Created.GetStatus());
}
