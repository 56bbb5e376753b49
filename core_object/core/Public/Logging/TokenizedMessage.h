#pragma once

#include "Delegates/Delegate.h"
#include "Internationalization/Text.h"
#include "Templates/SharedPointer.h"

namespace EMessageSeverity
{
/** From most to least serious. */
enum Type : int32
{
	CriticalError,
	Error,
	PerformanceWarning,
	Warning,
	Info
};
}

/** What IMessageToken::GetType answers, so that a token can be cast to its class. */
namespace EMessageToken
{
enum Type
{
	Action,
	AssetName,
	Object,
	Severity,
	Text,
	URL
};
}

class IMessageToken;

using FOnMessageTokenActivated = TDelegate<void(const TSharedRef<IMessageToken>&)>;
using FOnActionTokenExecuted = FSimpleDelegate;
using FCanExecuteActionToken = TDelegate<bool()>;

/** A part of a message: its text, and what it stands for. */
class CORE_API IMessageToken : public TSharedFromThis<IMessageToken>
{
public:
	virtual ~IMessageToken() = default;

	[[nodiscard]] virtual EMessageToken::Type GetType() const = 0;
	[[nodiscard]] virtual const FText& ToText() const { return CachedText; }

	/** For whatever shows the message to call when the token is chosen. */
	[[nodiscard]] virtual const FOnMessageTokenActivated& GetOnMessageTokenActivated() const
	{
		return MessageTokenActivated;
	}
	virtual TSharedRef<IMessageToken> OnMessageTokenActivated(FOnMessageTokenActivated Delegate);

protected:
	FOnMessageTokenActivated MessageTokenActivated;
	FText CachedText;
};

/** A message of FMessageLog or of data validation. Its text is that of its tokens, with spaces between. */
class CORE_API FTokenizedMessage : public TSharedFromThis<FTokenizedMessage>
{
public:
	static TSharedRef<FTokenizedMessage> Create(EMessageSeverity::Type Severity, const FText& Text = FText());
	static FText GetSeverityText(EMessageSeverity::Type Severity);

	/** The copy shares the tokens. */
	[[nodiscard]] TSharedRef<FTokenizedMessage> Clone() const;
	[[nodiscard]] FText ToText() const;

	/** These return the message, to chain. */
	TSharedRef<FTokenizedMessage> AddToken(const TSharedRef<IMessageToken>& Token);
	TSharedRef<FTokenizedMessage> AddText(const FText& Text);

	template <typename FirstType, typename... ArgumentTypes>
	TSharedRef<FTokenizedMessage> AddText(
		const FTextFormat& Pattern, const FirstType& First, const ArgumentTypes&... Rest)
	{
		return AddText(FText::Format(Pattern, First, Rest...));
	}

	[[nodiscard]] const TArray<TSharedRef<IMessageToken>>& GetMessageTokens() const { return Tokens; }
	void SetSeverity(EMessageSeverity::Type InSeverity) { Severity = InSeverity; }
	[[nodiscard]] EMessageSeverity::Type GetSeverity() const { return Severity; }
	void SetIdentifier(FName InIdentifier) { Identifier = InIdentifier; }
	[[nodiscard]] FName GetIdentifier() const { return Identifier; }
	void SetMessageLink(const TSharedRef<IMessageToken>& Token) { Link = Token; }
	[[nodiscard]] TSharedPtr<IMessageToken> GetMessageLink() const { return Link; }

private:
	FTokenizedMessage() = default;

	EMessageSeverity::Type Severity = EMessageSeverity::Info;
	FName Identifier;
	TArray<TSharedRef<IMessageToken>> Tokens;
	TSharedPtr<IMessageToken> Link;
};

/** Plain words in a message: `Message->AddToken(FTextToken::Create(Text))`. */
class CORE_API FTextToken : public IMessageToken
{
public:
	static TSharedRef<FTextToken> Create(const FText& Text, bool bIsSourceLinkOnLeft = true);

	[[nodiscard]] EMessageToken::Type GetType() const override { return EMessageToken::Text; }
	[[nodiscard]] bool IsSourceLinkOnLeft() const { return bLinkOnLeft; }

private:
	bool bLinkOnLeft = true;
};

/** Shows a severity among the words of a message. */
class CORE_API FSeverityToken : public IMessageToken
{
public:
	static TSharedRef<FSeverityToken> Create(EMessageSeverity::Type Severity);

	[[nodiscard]] EMessageToken::Type GetType() const override { return EMessageToken::Severity; }
	[[nodiscard]] EMessageSeverity::Type GetSeverity() const { return Severity; }

private:
	EMessageSeverity::Type Severity = EMessageSeverity::Info;
};

/** A link in a message. With no label it shows the URL. */
class CORE_API FURLToken : public IMessageToken
{
public:
	static TSharedRef<FURLToken> Create(const FString& URL, const FText& Label = FText());

	[[nodiscard]] EMessageToken::Type GetType() const override { return EMessageToken::URL; }
	[[nodiscard]] const FString& GetURL() const { return URL; }

private:
	FString URL;
};

/** Names an asset in a message, without loading it. With no label it shows the name. */
class CORE_API FAssetNameToken : public IMessageToken
{
public:
	static TSharedRef<FAssetNameToken> Create(const FString& AssetName, const FText& Label = FText());

	[[nodiscard]] EMessageToken::Type GetType() const override { return EMessageToken::AssetName; }
	[[nodiscard]] const FString& GetAssetName() const { return AssetName; }

private:
	FString AssetName;
};

/** Something that the reader of a message may do about it. */
class CORE_API FActionToken : public IMessageToken
{
public:
	static TSharedRef<FActionToken> Create(
		const FText& Name, const FText& Description, const FOnActionTokenExecuted& Action, bool bSingleUse = false);
	static TSharedRef<FActionToken> Create(const FText& Name, const FText& Description,
		const FOnActionTokenExecuted& Action, const FCanExecuteActionToken& CanExecute, bool bSingleUse = false);

	[[nodiscard]] EMessageToken::Type GetType() const override { return EMessageToken::Action; }
	[[nodiscard]] const FText& GetActionDescription() const { return Description; }
	[[nodiscard]] bool CanExecuteAction() const;

	/** Does nothing unless it can be executed. */
	void ExecuteAction();

private:
	FText Description;
	FOnActionTokenExecuted Action;
	FCanExecuteActionToken CanExecute;
	bool bSingleUse = false;
	bool bExecuted = false;
};
