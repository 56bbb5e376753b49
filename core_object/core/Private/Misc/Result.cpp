#include "Misc/Result.h"

FStatus FStatus::Error(FStringView Text)
{
	FStatus Status;
	Status.Message = Allocate(Text);
	return Status;
}

FStatus FStatus::Errorf(const TCHAR* Format, ...)
{
	FString Text;
	va_list Arguments;
	va_start(Arguments, Format);
	Text.AppendV(Format, Arguments);
	va_end(Arguments);
	return Error(Text);
}

const FString& FStatus::GetError() const
{
	static const FString NoError;
	return Message ? *Message : NoError;
}

FStatus FStatus::WithContext(FStringView Context) const
{
	return Message ? Error(FString(Context) + ": " + *Message) : Ok();
}

FString* FStatus::Allocate(FStringView Text)
{
	return new FString(Text);
}

void FStatus::Free(FString* Text)
{
	delete Text;
}

void FStatus::Fail(const FString& Text)
{
	ZConstruct::Detail::FatalError("An error was not handled: %s", *Text);
}
