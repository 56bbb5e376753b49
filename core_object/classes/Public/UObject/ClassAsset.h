#pragma once

#include "UObject/RuntimeClassBuilder.h"

/**
 * The definition of a class, kept in a package. Loading the asset /Game/Vault.Vault makes the class
 * /Game/Vault.Vault_C, which LoadClass and other files find by either path or as /Game/Vault.
 * A definition that is wrong fails the load.
 */
class COREUOBJECT_API UClassAsset : public UObject
{
	ZC_CLASS_BODY(UClassAsset, UObject, )

public:
	/** Makes the class, unless it exists. Loading does this; call it for an asset that was filled in by code. */
	TResult<UClass*> Generate();

	/** Null until the class has been made. */
	UClass* GetGeneratedClass() const { return GeneratedClass; }

	void PostLoad() override;

	/** Here and in Interfaces, a class is given by its name or its path. */
	FString Parent;
	TArray<FString> Interfaces;
	bool bAbstract = false;
	TMap<FName, FString> Meta;
	TArray<FRuntimePropertyDefinition> Properties;

	/** JSON as LoadPropertiesFromJson takes it. In a JSON file it is written in place, and not as a string. */
	FString Defaults;

private:
	TResult<UClass*> MakeClass() const;

	TObjectPtr<UClass> GeneratedClass;
};
