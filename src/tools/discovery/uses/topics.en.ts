/** What people bring to each calculator, in English. Commas separate the phrases. */
export const en: Readonly<Record<string, string>> = {
  ascii_decode: `turn ASCII codes or byte values into letters, which character has this code, what do these binary
    bytes spell, read a message written in binary or decimal codes, ascii to text, binary to text, bytes to text,
    character from code, chr`,
  ascii_encode: `ASCII value of a letter, character codes of a word, write a name in binary, the bytes of a string
    in UTF-8, ascii code, character code, text to binary, text to bytes, utf-8 bytes, ord`,
  basic_calculate: `plus, minus, times, divided by, multiplied by, long multiplication, long division, product of
    two large numbers, which number is bigger or larger, order of operations, evaluate 12 * (3 + 4) - 5, simple
    sums, power of a number, arithmetic, add, subtract, multiply, divide, sum, remainder, compare numbers,
    expression`,
  bit_operation: `AND, OR, XOR or NOT of two numbers, shift left or right, rotate a word, how many bits are 1,
    number of ones in binary, flip the bits, bitwise and, rotate bits, count set bits, leading zeros, trailing zeros,
    hamming weight, popcount`,
  calculate: `work through a word problem in several steps, plug values into a formula, quantities with units, a
    what-if model, a table of data, worksheet, formula, variables, spreadsheet, physics, engineering, several steps,
    latex`,
  check_math: `check my arithmetic, are the numbers in this text right, do the totals add up, find errors in a
    report or an essay or an email, verify the figures before sending, review a calculation, check, verify, proofread,
    mistake, draft, report, audit, double-check, lint`,
  convert_base: `write a number in binary, in hex, in octal, in base 7, binary to decimal, decimal to hexadecimal,
    what is 0xFF in decimal, number system, ternary, base 36, base conversion, radix, binary, octal, hex, hexadecimal,
    decimal to binary, hex to decimal`,
  convert_units: `unit converter, kg to lbs, lbs to kg, miles to km, km to miles, inches to cm, feet to metres,
    how many grams in a pound, centimetres, cm, mm, meters, inch, foot, ft, mile,
    km/h, lb, ounce, tonne, ml, liter, gallon, quart, fluid ounces, tbsp, degrees Celsius to Fahrenheit, °C, °F,
    kelvin, oven temperature, square feet to square metres, cubic, bar, pascal, atm, tyre pressure, joules,
    calories, kWh, BTU, kW, hp, torque, newton metres, MB, GiB, terabytes, L/100km, radians, nautical miles, light
    years, seconds in a day, my height in cm, my weight in kg, kg, lbs, km, oz, litres, gallons, unit conversion,
    metric, imperial, celsius, fahrenheit, miles, kilometres, feet, inches, pounds, kilograms, recipe, gigabytes, mpg,
    fuel economy, cups litre, cups ml, tablespoons, teaspoons, acres, knots, psi, horsepower, ounces, convert length,
    convert weight, convert volume, convert area, convert speed, convert pressure, convert energy, convert
    temperature, kilos, stone, yards, hectares, pints, mph`,
  endian_convert: `reverse the byte order, swap the bytes of a 32-bit value, how a value is laid out in memory,
    host order, ntohs, endianness, byte swap, big endian, little endian, network byte order, htonl`,
  number_encoding: `how 0.1 is stored in a computer, why 0.1 + 0.2 is not 0.3, bit pattern of a float or a double,
    sign, exponent and mantissa, single precision, float16, bfloat16, float64, NaN, ieee 754, float to hex, hex to
    float, floating point, double precision, half precision, mantissa, float, float32, subnormal, ulp`,
  programmer_calculate: `evaluate a C expression, (0xFF & 0b1010) << 2, 0x10 | 0x3 ^ 0x1 >> 4, add or subtract hex
    numbers, address plus offset, unsigned overflow, uint32 wraps around, bitwise expression, bitwise, bit mask, hex
    arithmetic, xor, shift, integer overflow, wraparound`,
  scientific_calculator: `sqrt, cube root, nth root, log, ln, natural log, log base 2, sin, cos, tan, tangent,
    arctan, arcsin, hyperbolic, of an angle in degrees or radians, e to the power, exponent, digits of pi, to many
    decimal places, square root, logarithm, trigonometry, sine, cosine, exponential, factorial, pi, gamma`,
  amortization: `amortization table, month by month breakdown of a loan, how much is left on my mortgage after
    some years, outstanding balance, overpay each month, pay extra toward principal, how much sooner is it paid off,
    how much interest would I save, how much of a payment goes to interest, biweekly payments, amortisation, mortgage
    schedule, extra payments, overpayment, prepayment, lump sum, pay off early, payoff, remaining balance, equal
    principal, actual/360 loan, daily interest loan, odd first period, interest per calendar year, mortgage interest
    paid in a tax year, pay more a month, mortgage sooner, still owe, loan owe, loan balance, interest saved,
    repayment schedule, credit card debt, mortgage interest first years, loan interest first years, principal and
    interest, equity built`,
  bond: `price a bond, a note with a coupon that matures in some years, par value, trading at a discount or a
    premium, gilt, corporate bond, T-bill, clean and dirty price, semiannual coupons, fixed income, yield to maturity,
    ytm, yield to call, bond duration, macaulay duration, modified duration, convexity, zero coupon, treasury, coupon
    rate, bond price, face value`,
  break_even: `how many units or customers or tickets do I need to sell, cover the rent and overheads, fixed and
    variable cost per unit, sales needed for a target profit, when does a business start making money, breakeven,
    break even, contribution margin, fixed costs, margin of safety, cost volume profit, cover costs, become
    profitable, units to sell, pays for itself, make a profit, must sell, stop losing money`,
  compound_interest: `what will my savings be worth, how much will I have after some years, invest a sum and add
    to it every month, money left in the bank earning interest, compounded monthly or daily, index fund, certificate
    of deposit, fixed deposit, IRA, college fund, final balance, savings, investment growth, future value, monthly
    deposit, retirement, continuous compounding, sip, grow in years, deposit grow, invest for years, savings account,
    nest egg, compounded, 401k`,
  depreciation: `depreciate a machine or equipment or a vehicle, yearly expense of an asset, residual value, scrap
    value, written down value, sum of the years' digits, units of production, straight line, double declining balance,
    reducing balance, book value, salvage value, fixed asset, write off, sln, ddb, syd, useful life, loses value`,
  discount: `a jacket is 30% off, what do I pay in the sale, price after a discount, price before the discount,
    voucher, promo code, clearance, an extra 10% off, how much do I save on the list price, sale, percent off, sale
    price, original price, coupon, markdown, stacked discounts, marked down, reduced price`,
  growth_return: `what return did I make, bought at one price and sold at another, an investment grew from one
    value to another over some years, average yearly rate of growth, revenue or population grew, how long until it
    doubles, gain on a stock or a house, cagr, roi, return on investment, compound annual growth rate, annualized
    return, doubling time, double my money, rule of 72, yearly growth, annual growth, growth rate, growth per year,
    bought sold return, annually return, shares went, stock return, stock went, went from annually, annualised`,
  inflation: `what is money from 1990 worth now, what will things cost in the future, prices rising each year,
    value of money eroded, keep up with inflation, consumer price index, in constant dollars, purchasing power, cpi,
    real value, real return, today's money, cost of living, worth today, today's dollars, adjust for inflation, buying
    power, real terms, prices rise, salary matches`,
  irr: `IRR, XIRR for dated flows, XIRR of a fund,
    internal rate of return of a project, invest now and get payments back over the years, what rate do these
    cash flows earn, return with money put in and taken out on different dates, private equity, rental property
    yield, xirr, mirr, money weighted return, portfolio return, irregular cash flows, rate of return, deposits and
    withdrawals`,
  loan_payment: `house payment, home loan, car payment, auto financing, student loan, personal loan, what would I
    pay a month if I borrow, monthly cost of a mortgage at a rate over 30 years, finance a purchase after a down
    payment, total interest over the life of a loan, mortgage, monthly payment, car loan, instalment, installment,
    emi, pmt, lease, balloon, loan, borrow monthly, repayment, pay each month, apr, annual percentage rate, apr with
    fees, origination fee, closing costs, mortgage points, finance charge, truth in lending`,
  margin_markup: `what should I charge, price a product for a target margin, it costs me this and I sell it for
    that, mark up the wholesale cost, retail price, gross profit, margin versus markup, profit margin, gross margin,
    markup, selling price, cost plus, margin, profit on cost`,
  npv: `net present value, is a project worth doing, discount future cash flows to today, upfront cost and yearly
    inflows, how long until an investment pays back, capital budgeting, value a business, xnpv, discounted cash flow,
    dcf, discount rate, investment appraisal, cost of capital, hurdle rate, project worth, cash flows, payback,
    payback period, discounted payback, recoup an investment, investment worthwhile, saves a year, business case, pay
    for itself`,
  progressive_tax: `how much tax do I owe on my income, salary after tax, earnings taxed at 10% up to a threshold
    and 20% above, federal brackets, personal allowance, standard deduction, tiered or graduated rates, tiered
    pricing, sliding scale, take home pay, net salary, income tax, tax brackets, tax bands, tax slabs, marginal rate,
    effective tax rate, stamp duty, tiered commission, tax on salary, tax owed`,
  rate_convert: `convert an interest rate, nominal to effective, annual percentage yield, a monthly rate as a
    yearly rate, compare rates that compound daily, monthly or quarterly, continuous rate, apr, apy, aer, apr to apy,
    effective annual rate, nominal rate, monthly rate, effective rate, equivalent rate`,
  sales_tax: `price with sales tax, total at the till with tax, how much of a receipt is tax, back out the tax
    from a total, value added tax, ex VAT, pre-tax price, state and local tax, vat, gst, hst, add tax, remove vat, tax
    inclusive, price before tax, net to gross, plus tax, including tax, excluding tax`,
  simple_interest: `interest without compounding, principal times rate times time, interest for 90 days, interest
    on a late invoice, flat interest, a short-term note, lend to a friend, accrued interest, day count, per diem
    interest, late payment interest, year fraction, yearfrac, 30/360, actual/360, overdue invoice, daily interest`,
  split_amount: `split a restaurant bill or the check between friends, dinner for four with a tip, how much does
    each of us pay, share the rent fairly, divide money or profit among partners, to the penny, three ways, split the
    bill, tip, gratuity, per person, share costs, allocate, pro rata, divide the bill, divide among, split between,
    split among, roommates, flatmates, each owe, each person, split`,
  tvm: `time value of money, how much must I save a month to reach a target, how long will my retirement money
    last, how many months to clear a credit card or a debt, what interest rate am I paying, how big a loan can I
    afford, what is a future sum worth today, how much to invest now, lump sum or payments, afford, present value,
    annuity, pv, fv, nper, savings goal, implied interest rate, how much can i borrow, put away, save each month, save
    monthly, how long to pay off, how long savings last, withdraw, reach a goal, pension, run out, money last,
    drawdown, draw down, worth now, lottery lump sum`,
  age: `how old am I, my exact age, someone born in March 1990, how many days have I been alive, when do I turn
    18, age on a given date, next birthday, how old is the baby in months, how old, birthday, date of birth, born,
    dob, anniversary, years of service`,
  business_days: `business days between two dates, skip weekends and bank holidays, delivery in 10 business days,
    Monday to Friday only, office days in a month, days of leave needed, working days, workdays, weekdays,
    networkdays, workday, holidays, settlement date, lead time, how many working days, how many business days,
    excluding weekends, working days from, business days from, working days after, business days after, trading days`,
  date_add: `what date is 90 days from today, add weeks or months to a date, when does it expire, when is it due,
    a notice period or a trial or a warranty ends, count back from a date, what was the date 100 days earlier, hours
    later, add days, subtract days, days from, days after, days before, days ago, add months, deadline, due date,
    expiry, edate, eomonth, end of month, weeks from, months from, weeks after, months after, weeks ago`,
  date_diff: `date calculator, number of days between two dates, how long from 2025-01-15 to 2025-06-30, days left
    until Christmas, how much time has passed since, from January to December, days to go, length of a stay, days
    apart, days between, days until, days since, how many days, countdown, elapsed, date difference, datedif, between
    dates, weeks between, months between, weeks until, how long ago, how long since, how long until, sleeps until,
    nights between, how many nights, how many weeks`,
  date_info: `what day of the week was a date, does it fall on a Monday, Tuesday, Wednesday, Thursday, Friday,
    Saturday or Sunday, which calendar week, is it a leap year, how many days has February, day of the week, what day,
    weekday, week number, iso week, leap year, day of year, quarter, julian day`,
  duration: `add up hours and minutes, 1:45 + 2:30, worked from 9:00 to 17:30 with a lunch break, time card, total
    length of videos or songs, minutes as hours, 2h 30min, average lap or split, subtract times, add time, hours and
    minutes, timesheet, hours worked, decimal hours, hh:mm:ss, seconds to hours, iso 8601 duration, pace, shift
    length, clock in, total time, lap times, playlist, running time`,
  timezone_convert: `what time is 3pm in New York in London, 9am Pacific in Tokyo, schedule a call across
    countries, world clock, Eastern time, Central time, IST, Berlin, Sydney, Singapore, India, California, their
    time and my time, arrival time abroad, time zone, timezone, meeting time, what time, local time, utc, gmt,
    daylight saving, dst, clock change, flight lands, flight leaves, est, pst, cet, jst, time difference`,
  unix_timestamp: `what date is 1700000000, epoch seconds to a readable date, a date as epoch time, a timestamp in
    a log, time_t, epoch, unix time, posix time, timestamp, epoch milliseconds, seconds since 1970`,
  combinatorics: `in how many ways can I choose or pick 3 from 10, order or line up people, form a team, poker
    hands, PIN codes, rearrange the letters of a word, possible outcomes, with or without repetition, pizza
    toppings, round robin pairs, combinations, permutations, n choose k, ncr, npr, binomial coefficient, factorial,
    how many ways, lottery odds, anagrams, stirling number, bell number, arrange, arrangements, handshakes, possible
    passwords, how many different, how many possible, how many orders, committee, seating`,
  decimal_arithmetic: `reproduce a program's decimal arithmetic, round every intermediate result, a limited number
    of digits at each step, Java BigDecimal, rounding drift, python decimal, bigdecimal, mathcontext, decimal context,
    fixed precision, round each step, round after every operation, intermediate rounding, accumulated rounding error,
    ledger`,
  fraction: `3/4 + 1/6, 2 1/2, reduce a fraction to simplest form, multiply or divide fractions, write 0.375 as a
    fraction, numerator and denominator, thirds, quarters, eighths, nearest fraction of an inch, simplify fraction,
    lowest terms, add fractions, mixed number, improper fraction, decimal to fraction, fraction to decimal, repeating
    decimal, recurring decimal, nearest sixteenth`,
  gcd_lcm: `greatest common factor, lowest common multiple, two buses or lights repeat at different intervals and
    next come together, largest equal groups or pieces with nothing left over, biggest square tile, relatively prime,
    gcd, lcm, gcf, hcf, greatest common divisor, highest common factor, least common multiple, common denominator,
    coprime, extended euclid, bezout, meet again, coincide, line up again, largest fits exactly, largest divides,
    smallest divisible, same time again, common factor, common multiple`,
  geometry: `area of a circle or a garden or a field, volume of a box or a ball or a pipe, how much water does a
    barrel or an aquarium hold, fence around a yard, trapezoid, cube, prism, pyramid, sector, square, pizza size, area
    of a room, square footage, tank capacity, round tank, area, perimeter, circumference, volume, surface area,
    circle, rectangle, ellipse, polygon, hexagon, sphere, cylinder, cone, arc length, shoelace, tank, cylindrical,
    radius, diameter, pool`,
  linear_system: `solve 2x + 3y = 7 and x - y = 1, find x, y and z, equations in several variables, where two
    lines intersect, adult and child tickets, elimination or substitution, Ax = b, simultaneous equations, system of
    equations, solve for x and y, linear equation, gaussian elimination, unknowns, x and y, two equations, three
    equations`,
  matrix: `invert a matrix, multiply two matrices, [[1, 2], [3, 4]], is it singular, a 3x3 matrix, row echelon
    form, characteristic polynomial, trace, kernel, determinant, inverse matrix, matrix multiplication, transpose,
    rank, row reduce, rref, eigenvalues, null space, linear algebra, dot product`,
  modular: `a large power mod n, remainder when a huge power is divided by a number, last digits of a power,
    multiplicative inverse, clock arithmetic, Diffie-Hellman, private exponent, leaves given remainders, modulo,
    modpow, modular exponentiation, modular inverse, chinese remainder theorem, crt, congruence, rsa, mod, inverse
    mod`,
  percentage: `what is 15% of 80, 5% of a sum, 12 is what percent of 60, 45 out of 60 as a percentage, test score in percent,
    by what percent did it rise or fall or drop, from an old value to a new one, add 5% to a number, a raise, the
    number before an increase, percent, percent of, what percent, percent change, percent increase, percent decrease,
    percent difference, reverse percentage, percentage points, share of, went up by, went down by, pay rise`,
  polynomial_roots: `solve x^2 - 5x + 6 = 0, x^3, x², x squared, where a parabola crosses the axis, zeros of a
    polynomial, factor a quadratic, real and imaginary solutions, quadratic equation, quadratic formula, cubic,
    quartic, solve for x, zeros, roots, complex roots, discriminant`,
  prime: `is this number prime or composite, prime factorisation, break a number into its factors, list all
    divisors, the first prime after a number, Mersenne, is prime, primality, prime factors, factorise, factorize,
    factorization, divisors, factors of, next prime, totient, divisible`,
  ratio: `reduce 16:9, mix in the ratio 3:2, a is to b as c is to x, if 4 cost this much what do 7 cost, recipe
    for more servings, map scale, resize an image and keep its proportions, parts of water to concentrate, simplify
    ratio, proportion, aspect ratio, rule of three, cross multiply, share in a ratio, scale a recipe`,
  round_number: `round to two decimals, to the nearest ten or hundred or thousand, nearest cent or nickel, nearest
    whole number, three significant digits, half to even, floor, ceiling, round, rounding, decimal places, significant
    figures, sig figs, banker's rounding, nearest, round up, round down, truncate`,
  triangle: `right-angled triangle with two legs, find the longest side, two sides and the included angle, angles
    from three sides, a ladder against a wall, height of a tree from an angle, ramp, rafter, isosceles, SAS, SSS,
    solve triangle, law of cosines, law of sines, pythagoras, pythagorean theorem, hypotenuse, right triangle, heron,
    triangle area, ambiguous case, ladder, diagonal, angle of elevation, third side, roof pitch, sides degrees, sides
    angle, missing side, missing angle`,
  confidence_interval: `95% confidence interval for a mean or a proportion, plausible range of the true value, how
    precise is a survey's result, plus or minus, upper and lower bounds from a sample, margin of error, error bars,
    95% ci, poll, conversion rate, wilson, clopper pearson, t interval`,
  describe: `stats, statistics, descriptive statistics of a data set, average of these numbers, mean and median of
    test scores, summarise a list of measurements, smallest and largest, min, max, how spread out are the values,
    std dev, average, mean, median, mode, standard deviation, stdev, variance, sum of a list, total, range,
    interquartile range, standard error, skewness, kurtosis, summary statistics, spread, outliers, tukey fences, box
    plot, middle value, typical value, most common value, how much vary`,
  distribution: `probability of at least 7 heads in 10 tosses, chance of exactly k successes, rolling dice,
    defective items, calls or arrivals per hour, share above or below a value given a mean and a standard deviation,
    IQ, area under the normal curve, chance, how likely, odds of, mean sd, normally distributed, probability, normal
    distribution, bell curve, gaussian, z score, z table, critical value, student t, chi square, binomial, poisson,
    coin flips, cdf, inverse normal, tail probability`,
  hypothesis_test: `is the difference statistically significant, did the treatment or the new version work better,
    compare two groups, before and after, variant A against variant B, could it be luck or noise, null hypothesis,
    is a coin biased, are two things independent, placebo, control group, by chance, real difference, fair die, p
    value, t test, z test, chi square test, anova, a/b test, statistical significance, significant, welch, paired,
    fisher exact, contingency table, goodness of fit, mann whitney u, wilcoxon rank sum, nonparametric test, yates
    continuity correction, conversion lift, uplift, difference of two proportions, relative risk, freeman halton`,
  percentile: `90th percentile of these values, first and third quartile, where does a score rank in the class,
    top 10% cutoff, tail of response times, quantile, quartile, decile, p50, p90, p95, p99, latency, percentile rank,
    several percentiles`,
  regression: `fit a line to points, x and y data, are two variables related or correlated, correlation
    coefficient, predict sales from spending, project a trend, scatter plot, calibration curve, predict, relationship
    between, trend, correlation between, line of best fit, least squares, trend line, slope, intercept, correlation,
    pearson, r squared, covariance, forecast, linear regression, multiple regression, several predictors, ols, linest,
    exponential fit, power law fit, logarithmic trend, curve fit, extrapolate`,
  sample_size: `how many people do I need to survey or poll, how many users or visitors per variant, subjects or
    patients needed for a study, large enough sample, statistical power, to detect an effect, responses for a margin
    of error, survey, how many respondents, how many participants, power analysis, a/b test size, minimum detectable
    effect, cochran, poll size`,
  weighted_mean: `final grade when the exam counts 40% and homework 60%, course marks with credits, grade point
    average, average cost of shares bought at different prices, blended rate, scores with weights, weighted average,
    gpa, grade, average price, vwap, expected value, frequency table, geometric mean, harmonic mean`,
  bit_field: `get bits 7:4 of a register, which flags are set in a status word, pack or unpack fields, opcode,
    mask for a range of bits, toggle a bit, extract bits, register, bitmask, mask, set bit, clear bit, test bit,
    flags, decode instruction`,
  checksum: `CRC-32 of a string, CRC-16 of a serial frame or a packet, CCITT, XOR checksum of bytes, error
    detection, crc, crc32, crc16, crc8, cyclic redundancy check, adler, fletcher, modbus, ip header checksum, nmea`,
  chmod: `what does 750 mean, rwxr-xr-x in octal, owner, group and others can read, write or execute, make a file
    executable, directory permission, permissions, file mode, rwx, 755, 644, umask, setuid, sticky bit, unix, linux`,
  color_convert: `#FF8800 as rgb, hex code of a colour, hue and saturation, is grey text on white legible, AA
    contrast, print colours, readable on a background, color, colour, hex to rgb, rgb to hex, hsl, oklch, cmyk,
    contrast ratio, wcag, accessibility, css`,
  fixed_point: `a coefficient in Q15, scale a real number to an integer for a microcontroller or an FPGA, Q8.8,
    quantisation error, q format, q15, q31, q16.16, fixed point, dsp, quantize, fractional bits`,
  integer_repr: `a negative number in 8 bits, -42 in 16-bit binary, 0xFF as a signed byte, range of an int16 or
    int32, does it fit in the type, two's complement, twos complement, ones complement, signed, unsigned, sign
    magnitude, sign extend, gray code, zigzag, int8`,
  subnet: `192.168.1.0/24, 10.0.0.1, 255.255.255.0, how many addresses in a /26, is an IP in this network, split a
    network into subnets, first and last host, prefix length, wildcard mask, VLAN, cidr, ip address, ip range,
    netmask, subnet mask, broadcast address, ipv4, ipv6, usable hosts, vpc, range to cidr, supernet, route
    summarization, hosts`,
  transfer_time: `how long to download 50 GB at 100 Mbps, copy or send a file over a connection, internet speed
    needed, migrate terabytes, streaming data per hour, MB/s, Gbps, download time, upload time, bandwidth, throughput,
    bitrate, mbps, file size, backup window, data usage, download, upload, backup take, gigabit, ethernet, transfer,
    copy gb, copy tb`,
  case_convert: `make text upper case or lower case, capital letters, capitalise each word of a heading, rename a
    variable to camelCase or snake_case, PascalCase, sentence case, all caps, uppercase, lowercase, title case,
    capitalize, camel case, snake case, kebab case`,
  check_digit: `is this card number valid, validate an IBAN or a bank account number, last digit of a barcode or a
    book's ISBN, typo in a number, luhn, credit card, isbn, ean, upc, gtin, barcode, imei, isin, issn, iban, mistyped
    number, valid number`,
  hash: `SHA-256 of a string, MD5 sum, fingerprint of a message, sign a payload with a secret key, hash a password,
    sha256, sha-256, md5, sha1, sha512, sha3, keccak, hmac, digest, webhook signature`,
  number_format: `write a number with commas, display as dollars or euros, German or Indian digit grouping, crore,
    abbreviate as 1.2M, standard form, locale, thousands separator, add commas, format currency, scientific notation,
    engineering notation, lakh`,
  number_words: `write a number out in words, how do you say or spell this number, amount for a cheque or a
    contract, in English words, number to words, spell out, amount in words, write a check, cheque, ordinal, rmb`,
  roman_numeral: `what is MCMXCIV, XIV, MMXXV, a year or a date in Roman numerals for a tattoo, Super Bowl number,
    roman numerals, to roman, from roman, year in roman numerals`,
  text_codec: `decode a Base64 string, encode text for a URL or a query string, %20, unescape, a token's payload,
    hex dump as text, base64, base64 decode, base32, url encode, url decode, percent encoding, hex to text, text to
    hex, jwt, url, escape string, encode, decode`,
  text_count: `how many r's are in strawberry, how often does a letter or a word appear, length of a sentence or a
    paragraph or an essay, count the words, does it fit the limit, how many letters, word count, character count,
    count letters, how many times, string length, occurrences, wc, how many words, how many characters, how many
    lines, characters, tweet, character limit, words long`,
  unicode_inspect: `two strings look the same but are not equal, hidden or strange character in pasted text, which
    symbol is this, U+00E9, combining accent, lookalike Cyrillic letter, non-breaking space, code point, invisible
    characters, zero width space, homoglyph, normalize, nfc, utf-16, emoji`,
  bmi: `am I overweight for my height, I weigh 80 kg and am 180 cm tall, 5 ft 9 and 170 pounds, obese, normal
    weight range, body mass index, overweight, underweight, obesity, healthy weight, ideal weight, healthy for
    height`,
  decibel: `a power or voltage ratio in dB, dBm to milliwatts, two machines running together are how loud,
    amplifier gain, cable loss, signal to noise ratio, dBu, db, dbm, dbm to watts, gain, attenuation, signal strength,
    sound level, noise, spl, loudness, neper`,
  geo_distance: `straight-line distance between two places, lat and long, 51.5 N 0.12 W, how far is one city or
    airport from another, compass heading, points on a map or the globe, how far apart, distance between cities, great
    circle, haversine, vincenty, geodesic, gps, latitude, longitude, coordinates, as the crow flies, flight distance,
    bearing, azimuth, how far from`,
  molar_mass: `molar mass of H2O, NaCl, CO2, H2SO4, C6H12O6, glucose, how many moles in some grams, g/mol, mass of
    a compound or a molecule, chemical formula, share of an element by mass, molecular weight, molecular mass, formula
    weight, atomic weight, chemistry, percent composition, grams to moles, hydrate`,
  ohms_law: `what current flows through a resistor, how many amps does a heater draw at 230 V, voltage drop, which
    resistor for an LED, mA, wattage, V = IR, fuse, volts, amps, ohms, watts, resistor, circuit, electricity, watts to
    amps, power dissipation, led resistor`,
}
