#include "Logging/TokenizedMessage.h"

TSharedRef<IMessageToken> IMessageToken::OnMessageTokenActivated(FOnMessageTokenActivated Delegate)
{
	MessageTokenActivated = MoveTemp(Delegate);
	return AsShared();
}

TSharedRef<FTokenizedMessage> FTokenizedMessage::Create(EMessageSeverity::Type Severity, const FText& Text)
{
	const TSharedRef<FTokenizedMessage> Message = MakeShareable(new FTokenizedMessage);
	Message->Severity = Severity;
	return Text.IsEmpty() ? Message : Message->AddText(Text);
}

FText FTokenizedMessage::GetSeverityText(EMessageSeverity::Type Severity)
{
	constexpr const TCHAR* Names[] = {"Critical Error", "Error", "Performance Warning", "Warning", "Info"};
	return NSLOCTEXT("MessageLog", Names[Severity], Names[Severity]);
}

TSharedRef<FTokenizedMessage> FTokenizedMessage::Clone() const
{
	return MakeShared<FTokenizedMessage>(*this);
}

FText FTokenizedMessage::ToText() const
{
	TArray<FText> Parts;
	for (const TSharedRef<IMessageToken>& Token : Tokens)
	{
		if (Token->GetType() != EMessageToken::Severity)
		{
			Parts.Add(Token->ToText());
		}
	}
	return FText::Join(INVTEXT(" "), Parts);
}

TSharedRef<FTokenizedMessage> FTokenizedMessage::AddToken(const TSharedRef<IMessageToken>& Token)
{
	Tokens.Add(Token);
	return AsShared();
}

TSharedRef<FTokenizedMessage> FTokenizedMessage::AddText(const FText& Text)
{
	return AddToken(FTextToken::Create(Text));
}

TSharedRef<FTextToken> FTextToken::Create(const FText& Text, bool bIsSourceLinkOnLeft)
{
	TSharedRef<FTextToken> Token = MakeShared<FTextToken>();
	Token->CachedText = Text;
	Token->bLinkOnLeft = bIsSourceLinkOnLeft;
	return Token;
}

TSharedRef<FSeverityToken> FSeverityToken::Create(EMessageSeverity::Type Severity)
{
	TSharedRef<FSeverityToken> Token = MakeShared<FSeverityToken>();
	Token->CachedText = FTokenizedMessage::GetSeverityText(Severity);
	Token->Severity = Severity;
	return Token;
}

TSharedRef<FURLToken> FURLToken::Create(const FString& URL, const FText& Label)
{
	TSharedRef<FURLToken> Token = MakeShared<FURLToken>();
	Token->CachedText = Label.IsEmpty() ? INVTEXT(URL) : Label;
	Token->URL = URL;
	return Token;
}

TSharedRef<FAssetNameToken> FAssetNameToken::Create(const FString& AssetName, const FText& Label)
{
	TSharedRef<FAssetNameToken> Token = MakeShared<FAssetNameToken>();
	Token->CachedText = Label.IsEmpty() ? INVTEXT(AssetName) : Label;
	Token->AssetName = AssetName;
	return Token;
}

TSharedRef<FActionToken> FActionToken::Create(
	const FText& Name, const FText& Description, const FOnActionTokenExecuted& Action, bool bSingleUse)
{
	return Create(Name, Description, Action, FCanExecuteActionToken(), bSingleUse);
}

TSharedRef<FActionToken> FActionToken::Create(const FText& Name, const FText& Description,
	const FOnActionTokenExecuted& Action, const FCanExecuteActionToken& CanExecute, bool bSingleUse)
{
	TSharedRef<FActionToken> Token = MakeShared<FActionToken>();
	Token->CachedText = Name;
	Token->Description = Description;
	Token->Action = Action;
	Token->CanExecute = CanExecute;
	Token->bSingleUse = bSingleUse;
	return Token;
}

bool FActionToken::CanExecuteAction() const
{
	return Action.IsBound() && !(bSingleUse && bExecuted) && (!CanExecute.IsBound() || CanExecute.Execute());
}

void FActionToken::ExecuteAction()
{
	if (CanExecuteAction())
	{
		bExecuted = true;
		Action.Execute();
	}
}
