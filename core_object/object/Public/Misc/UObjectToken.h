#pragma once

#include "Logging/TokenizedMessage.h"
#include "UObject/Object.h"

/** Names an object in a message, without keeping it alive. */
class COREUOBJECT_API FUObjectToken : public IMessageToken
{
public:
	using FOnGetDisplayName = TDelegate<FText(const UObject*, bool bFullPath)>;

	/** With no label, it shows what DefaultOnGetObjectDisplayName gives, or else the object's name. */
	static TSharedRef<FUObjectToken> Create(const UObject* Object, const FText& Label = FText());
	static FOnGetDisplayName& DefaultOnGetObjectDisplayName();

	[[nodiscard]] EMessageToken::Type GetType() const override { return EMessageToken::Object; }
	[[nodiscard]] const FWeakObjectPtr& GetObject() const { return Object; }
	[[nodiscard]] const FString& GetOriginalObjectPathName() const { return OriginalPath; }

private:
	FWeakObjectPtr Object;
	FString OriginalPath;
};
