#include "FatalError.h"
#include "HAL/PlatformProcess.h"
#include "HAL/PlatformTime.h"
#include "Misc/DateTime.h"
#include "Misc/Guid.h"
#include "StringChecks.h"

#include <ctime>

TEST_CASE("A GUID is written and read in every format", "[guid]")
{
	const FGuid Guid(0x01234567, 0x89ABCDEF, 0xFEDCBA98, 0x76543210);
	const std::pair<EGuidFormats, const char*> Forms[] = {
		{EGuidFormats::Digits, "0123456789ABCDEFFEDCBA9876543210"},
		{EGuidFormats::DigitsLower, "0123456789abcdeffedcba9876543210"},
		{EGuidFormats::DigitsWithHyphens, "01234567-89AB-CDEF-FEDC-BA9876543210"},
		{EGuidFormats::DigitsWithHyphensLower, "01234567-89ab-cdef-fedc-ba9876543210"},
		{EGuidFormats::DigitsWithHyphensInBraces, "{01234567-89AB-CDEF-FEDC-BA9876543210}"},
		{EGuidFormats::DigitsWithHyphensInParentheses, "(01234567-89AB-CDEF-FEDC-BA9876543210)"},
		{EGuidFormats::HexValuesInBraces, "{0x01234567,0x89AB,0xCDEF,{0xFE,0xDC,0xBA,0x98,0x76,0x54,0x32,0x10}}"},
		{EGuidFormats::UniqueObjectGuid, "01234567-89ABCDEF-FEDCBA98-76543210"},
		{EGuidFormats::Short, "Z0UjAe_Nq4mYutz-EDJUdg"},
		{EGuidFormats::Base36Encoded, "02FAPL4N1AZS9FHGHWZ46ARYO"},
	};
	const FGuid Largest(~0u, ~0u, ~0u, ~0u);
	for (const auto& [Format, Text] : Forms)
	{
		CHECK_TEXT(Guid.ToString(Format), Text);
		CHECK(FGuid(Text) == Guid);
		CHECK(FGuid(Largest.ToString(Format)) == Largest);
	}

	FGuid Kept = Guid;
	for (const char* Bad :
		{"", "0123456789ABCDEFFEDCBA987654321G", "ZZZZZZZZZZZZZZZZZZZZZZZZZ", "AAAAAAAAAAAAAAAAAAAAAB"})
	{
		CHECK_FALSE(FGuid::Parse(Bad, Kept));
	}
	CHECK(Kept == Guid);
}

TEST_CASE("New GUIDs are valid and distinct", "[guid]")
{
	CHECK_FALSE(FGuid().IsValid());
	CHECK(FGuid::NewGuid().IsValid());
	const FGuid First = FGuid::NewGuid();
	CHECK(First != FGuid::NewGuid());
	CHECK(First.ToString()[12] == '4');
}

TEST_CASE("The calendar agrees with the C library's from year 1 to 9999", "[time]")
{
	for (FDateTime Date; Date <= FDateTime::MaxValue(); Date += FTimespan(4999, 1, 1, 1))
	{
		const time_t Timestamp = Date.ToUnixTimestamp();
		const tm& Civil = *std::gmtime(&Timestamp);
		CHECK(Date
			== FDateTime(
				Civil.tm_year + 1900, Civil.tm_mon + 1, Civil.tm_mday, Civil.tm_hour, Civil.tm_min, Civil.tm_sec));
		const char* Format = "%m %b %B %d %j %a %A %H %I %M %S %p %%";
		char Expected[100];
		std::strftime(Expected, sizeof(Expected), Format, &Civil);
		CHECK_TEXT(Date.ToString(Format), Expected);
	}
	CHECK_TEXT(FDateTime::MaxValue().ToIso8601(), "9999-12-31T23:59:59.999Z");
	CHECK(FDateTime(2000, 1, 1, 12).GetJulianDay() == 2'451'545);
	CHECK(FDateTime(INT64_MAX).GetYear() == 9999);
	CHECK_CONTAINS(FatalErrorOf([] { FDateTime(2023, 2, 29); }), "no such time as 2023-2-29");
}

TEST_CASE("Dates are read in each form that they are written in", "[time]")
{
	const FDateTime Date(2024, 2, 29, 13, 5, 9);
	CHECK_TEXT(Date.ToString(), "2024.02.29-13.05.09");
	CHECK_TEXT(Date.ToHttpDate(), "Thu, 29 Feb 2024 13:05:09 GMT");
	FDateTime Read;
	CHECK((FDateTime::ParseHttpDate(Date.ToHttpDate(), Read) && Read == Date));
	CHECK((FDateTime::Parse(" 2024-2-29 13:05:09.25 ", Read) && Read == Date + FTimespan::FromSeconds(0.25)));
	CHECK((FDateTime::Parse(Date.ToString(), Read) && Read == Date));
	CHECK((FDateTime::ParseIso8601("2024-02-29", Read) && Read == Date.GetDate()));
	for (const char* Text :
		{"2024-02-29T13:05:09.000Z", "2024-02-29T18:35:09+05:30", "2024-02-29 05:05:09-0800", "2024-03-01T00:05:09+11"})
	{
		CHECK((FDateTime::ParseIso8601(Text, Read) && Read == Date));
	}
	for (const char* Bad : {"", "2023-02-29", "2024-13-01", "2024-02-29T24:00:00", "2024-02-29T10", "2024-02-29x",
			 "0001-01-01T00:00:00+01:00", "2024-02-29T10:00:00+1"})
	{
		CHECK_FALSE(FDateTime::ParseIso8601(Bad, Read));
	}
	CHECK(Read == Date);
}

TEST_CASE("A time span has components, totals and a text form", "[time]")
{
	const FTimespan Span(1, 2, 3, 4, 5'000'000);
	CHECK_TEXT(Span.ToString(), "+1.02:03:04.005");
	CHECK_TEXT((-FTimespan::FromMinutes(1.5)).ToString(), "-00:01:30.000");
	CHECK(FTimespan::FromHours(36).GetTotalDays() == 1.5);
	CHECK(Span * 2 / 2 == Span);
	CHECK(FTimespan::FromDays(1e300) == FTimespan::MaxValue());

	FTimespan Read;
	for (const FTimespan Value : {Span, -Span, FTimespan::MinValue(), FTimespan::MaxValue()})
	{
		CHECK((FTimespan::Parse(Value.ToString("%d.%h:%m:%s.%n"), Read) && Read == Value));
	}
	for (const char* Bad : {"", "5", "1:60:00", "1:00:00.", "99999999.00:00:00"})
	{
		CHECK_FALSE(FTimespan::Parse(Bad, Read));
	}
}

TEST_CASE("The clocks follow the system's", "[time]")
{
	const double Start = FPlatformTime::Seconds();
	const time_t Before = std::time(nullptr);
	FPlatformProcess::Sleep(0.002f);
	CHECK(FPlatformTime::Seconds() - Start >= 0.0019);
	CHECK(FDateTime::UtcNow().ToUnixTimestamp() >= Before);
	CHECK((FDateTime::Now() - FDateTime::UtcNow()).GetDuration() < FTimespan::FromHours(15));
}
