#pragma once

#include "Containers/ArrayView.h"
#include "Misc/Result.h"
#include "Serialization/LoadOptions.h"
#include "Serialization/SaveOptions.h"
#include "UObject/UObjectGlobals.h"

// Saves an object with all that it refers to, and loads new copies of them. Game thread only.
//   const FStatus Saved = SaveGraphToFile(Hero, "Saved/Hero.json");
//   const TResult<UHero*> Loaded = LoadGraphFromFile<UHero>("Saved/Hero.json");
// The graph is what the root reaches, through strong references, in its own package and in the transient one. Any other
// object is stored as a path. Nothing refers to a loaded root: keep it alive as you would a new object.

COREUOBJECT_API TResult<TArray<uint8>> SaveGraphToBytes(const UObject* Root, const FSaveOptions& Options = {});
COREUOBJECT_API TResult<FString> SaveGraphToJson(const UObject* Root, const FSaveOptions& Options = {});

/** Replaces the file, or fails and leaves it as it was. */
COREUOBJECT_API FStatus SaveGraphToFile(const UObject* Root, FStringView Filename, const FSaveOptions& Options = {});

namespace ZConstruct::Detail
{
COREUOBJECT_API TResult<UObject*> LoadGraph(
	const UClass* RootClass, TConstArrayView<uint8> Bytes, FStringView SourceName, const FLoadOptions& Options);
COREUOBJECT_API TResult<UObject*> LoadGraph(const UClass* RootClass, FStringView Filename, const FLoadOptions& Options);

template <class T>
TResult<T*> CastLoaded(const TResult<UObject*>& Loaded)
{
	return Loaded ? TResult<T*>(static_cast<T*>(*Loaded)) : TResult<T*>(Loaded.GetStatus());
}

inline TConstArrayView<uint8> BytesOfText(FStringView Text)
{
	return {reinterpret_cast<const uint8*>(Text.GetData()), Text.Len()};
}
}

/** Reads either form. It fails unless the root is a T, and then no new object can be found and no old one changed. */
template <class T = UObject>
TResult<T*> LoadGraphFromBytes(TConstArrayView<uint8> Bytes, const FLoadOptions& Options = {})
{
	using namespace ZConstruct::Detail;
	return CastLoaded<T>(LoadGraph(ClassOf<T>(), Bytes, Options.SourceName, Options));
}

template <class T = UObject>
TResult<T*> LoadGraphFromJson(FStringView Json, const FLoadOptions& Options = {})
{
	return LoadGraphFromBytes<T>(ZConstruct::Detail::BytesOfText(Json), Options);
}

template <class T = UObject>
TResult<T*> LoadGraphFromFile(FStringView Filename, const FLoadOptions& Options = {})
{
	using namespace ZConstruct::Detail;
	return CastLoaded<T>(LoadGraph(ClassOf<T>(), Filename, Options));
}

/**
 * Sets properties of an object that exists, from JSON written as one object of a file is: `{"Health": 50}`. It may
 * have "$objects" for the subobjects. Malformed JSON changes nothing, but values set before any other failure stay.
 * PostLoad runs only for the objects that the JSON creates.
 */
COREUOBJECT_API FStatus LoadPropertiesFromJson(UObject* Object, FStringView Json, const FLoadOptions& Options = {});
