#pragma once

#include "Misc/Result.h"
#include "UObject/Object.h"
#include "UObject/PropertyAccess.h"

/** A property that a class made at run time adds. */
struct FRuntimePropertyDefinition
{
	ZC_STRUCT_BODY(FRuntimePropertyDefinition, COREUOBJECT_API)

	FString Name;

	/** As C++ spells it: "TMap<FName, int32>", "TObjectPtr<UItem>", "float[4]". A class may be given by its path. */
	FString Type;

	/** As in a UPROPERTY: "EditAnywhere, SaveGame, Category = Stats". */
	FString Specifiers;
	TMap<FName, FString> Meta;
};

/**
 * Makes a class while the program runs, as a Blueprint would be. Game thread only.
 *   const TResult<UClass*> Class = FRuntimeClassBuilder("VaultDoor", UDoor::StaticClass())
 *       .AddProperty("Code", "int32", "SaveGame")
 *       .SetDefault("Code", 1234)
 *       .Build();
 * Nothing is checked before Build, and the builder keeps no object alive. The class is an ordinary object: it is
 * collected once it has no instances and nothing refers to it.
 */
class COREUOBJECT_API FRuntimeClassBuilder
{
public:
	FRuntimeClassBuilder(FStringView InName, const UClass* InParent);

	FRuntimeClassBuilder& AddProperty(FRuntimePropertyDefinition Property);
	FRuntimeClassBuilder& AddProperty(FStringView PropertyName, FStringView Type, FStringView Specifiers = {},
		TMap<FName, FString> PropertyMeta = {});

	/** Interface is the U class of the pair. Give its events bodies with BindEvent. */
	FRuntimeClassBuilder& AddInterface(const UClass* Interface);
	FRuntimeClassBuilder& SetMetaData(FName Key, FString Value);

	/** Only subclasses of an abstract class have instances. */
	FRuntimeClassBuilder& SetAbstract(bool bInAbstract = true);

	/** Overrides a default as SetPropertyValue would. The path may lead into a subobject: "Lock.Strength". */
	template <class T>
	FRuntimeClassBuilder& SetDefault(FStringView Path, const T& Value)
	{
		using FHeld = std::conditional_t<ZConstruct::Detail::CStringLike<T> && !std::is_null_pointer_v<T>, FString, T>;
		return AddOverride(Path,
			[Held = FHeld(Value)](UObject* Defaults, FStringView At) { return SetPropertyValue(Defaults, At, Held); });
	}

	/** The same from Unreal's text form. */
	FRuntimeClassBuilder& SetDefaultText(FStringView Path, FStringView Text);

	/** Runs Edit on the class default object, in turn with the other overrides. An error from it fails the build. */
	FRuntimeClassBuilder& EditDefaults(TFunction<FStatus(UObject* Defaults)> Edit);

	/** Makes the class in Package, or else in /Runtime/Classes. An error says where and why, and leaves nothing. */
	TResult<UClass*> Build(UPackage* Package = nullptr) const;

private:
	friend class UClassAsset;

	/** Finds, or loads, a class that a property's type names. */
	using FClassFinder = TFunctionRef<TResult<UClass*>(FStringView Name)>;

	FRuntimeClassBuilder& AddOverride(FStringView Path, TFunction<FStatus(UObject*, FStringView)> Assign);

	// These leave it to the caller to say which class an error is about.
	TResult<UClass*> Make(UPackage* Package, FClassFinder FindClass) const;
	FStatus CheckDefinition(const UPackage& Package) const;
	FStatus Complete(UClass& Class, FClassFinder FindClass) const;

	FString Name;
	const UClass* Parent;
	TArray<FRuntimePropertyDefinition> Properties;
	TArray<const UClass*> Interfaces;
	TMap<FName, FString> Meta;
	TArray<TFunction<FStatus(UObject*)>> Overrides;
	bool bAbstract = false;
};
