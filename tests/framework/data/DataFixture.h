#pragma once

#include "Armory.h"
#include "Misc/ConfigCacheIni.h"
#include "ObjectFixture.h"
#include "ScratchDirectory.h"
#include "Serialization/ObjectGraph.h"
#include "TestFramework.h"

/** A project's folder, in which a test writes its files before it starts the object system. */
struct FDataProject : FScratchDirectory
{
	FDataProject()
	{
		FPaths::SetProjectDir(Root);
		GConfig->UnloadFile();
	}
	~FDataProject()
	{
		FPaths::SetProjectDir({});
		GConfig->UnloadFile();
	}

	FLogCapture Log;
};

/** The object after a save and a load, which must lose nothing. */
template <class T>
T* Reload(const T* Object, bool bAsJson)
{
	const FLoadOptions Strict{.bStrict = true};
	return bAsJson ? *LoadGraphFromJson<T>(*SaveGraphToJson(Object), Strict)
				   : *LoadGraphFromBytes<T>(*SaveGraphToBytes(Object), Strict);
}

inline FGameplayTag Tag(const TCHAR* Name)
{
	return FGameplayTag::RequestGameplayTag(Name);
}

/** The cause if the text does not fit, or else nothing. */
template <class T>
FString ImportInto(T& Value, const TCHAR* Text)
{
	FStringOutputDevice Errors;
	T::StaticStruct()->ImportText(Text, &Value, nullptr, 0, &Errors, {});
	return MoveTemp(Errors);
}

template <class T>
FString TextOf(const T& Value)
{
	FString Text;
	T::StaticStruct()->ExportText(Text, &Value, nullptr, nullptr, 0, nullptr);
	return Text;
}
