#include "Misc/UObjectToken.h"

TSharedRef<FUObjectToken> FUObjectToken::Create(const UObject* Object, const FText& Label)
{
	TSharedRef<FUObjectToken> Token = MakeShared<FUObjectToken>();
	Token->Object = Object;
	Token->OriginalPath = GetPathNameSafe(Object);
	const FOnGetDisplayName& GetDisplayName = DefaultOnGetObjectDisplayName();
	Token->CachedText = !Label.IsEmpty() ? Label
		: GetDisplayName.IsBound()       ? GetDisplayName.Execute(Object, false)
										 : INVTEXT(GetNameSafe(Object));
	return Token;
}

FUObjectToken::FOnGetDisplayName& FUObjectToken::DefaultOnGetObjectDisplayName()
{
	static auto& Delegate = *new FOnGetDisplayName;
	return Delegate;
}
