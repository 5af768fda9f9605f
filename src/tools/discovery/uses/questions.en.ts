/** Questions that a calculator answers, as people ask them in English. Model-written. */
export const en: Readonly<Record<string, string>> = {
  ascii_decode: `What does 72 101 108 108 111 say? Which letter is code 65? Translate 01001000 01101001 into
    English. The device sent bytes 0x4F 0x4B; what is the message?`,
  ascii_encode: `What number stands for the letter Q? Spell my name in ones and zeros. Which bytes make up the
    word "café"? What is the code for a space or a newline?`,
  basic_calculate: `What is 48271 times 9173? Divide 1000 by 7. What is 2 to the 64th power? Is 9.11 greater than
    9.9? What is 1234.56 + 789.01 - 45? Take 387 away from 1002. What is 17 squared? What is left over when 100 is
    divided by 7? I bought 14 at $3.75 each; what does that come to?`,
  bit_operation: `What is 12 AND 10? XOR 0xF0 with 0x3C. Shift 1 left by 20 places. How many 1s does 255 have in
    binary? Rotate this byte right by 3. Invert every bit of this number.`,
  calculate: `A train covers 240 km in 3 hours; how fast is it going? How long does a 300 mile drive take at 65
    mph? What dose does a child of 22 kg get at 15 mg per kg? A ball is dropped from 20 m; how long does it fall?
    How much energy does it take to heat 50 litres of water? What does it cost to run a 1500 W heater 6 hours a day?
    Two pipes fill a tank at different rates; how long do they take together? Which pack is cheaper per ounce? How
    many bags or cans or boxes do I need to buy for the job? How much stock solution do I dilute? What load can the
    beam carry? How many calories do I burn?`,
  check_math: `Can you look over the figures in my proposal? Is there anything wrong with the sums in this
    paragraph? Did I get the maths right in this post? Make sure that this invoice adds up. Someone claims that 37 ×
    43 = 1581; is that correct? Spot the slips in my homework answers.`,
  convert_base: `What is 255 in hex? Turn 101101 from binary into an ordinary number. Write 100 in base 3. What is
    the octal number 777 in base ten? How do I write 0.625 in binary?`,
  convert_units: `How many miles is 10 km? What is 350 F in C? I am 5'11"; what is that in centimetres? How heavy
    is 12 stone in kilos? The recipe wants 2 cups; how many millilitres is that? How fast is 100 km/h in mph? How
    big is 3 acres in square metres? What is 32 psi in bar? How many teaspoons are in a tablespoon? How warm is 25
    degrees for an American? How many minutes are there in a week? How many megabytes make a gigabyte? The oven says
    180 and the recipe is American. My suitcase weighs 23 kg; is that under 50 pounds? The flat is 850 square feet;
    what is that in metric? The baby weighs 7 lb 6 oz. The car does 35 mpg; what is that in litres per 100 km? A
    fever of 102 is what in Celsius? The engine makes 150 kW. The wind is 20 knots. How long is a marathon in
    kilometres?`,
  endian_convert: `Flip 0x12345678 to little-endian. The bytes in my dump come out backwards. How does x86 store
    this word in memory? Put this port number in network order.`,
  number_encoding: `Which float is 0x40490FDB? Show the bits of 3.14 as a double. What value does a computer
    really hold for 0.1? Why does my program print 0.30000000000000004? What is the nearest 32-bit float?`,
  programmer_calculate: `What is 0x1000 + 0x2F0? Evaluate (x >> 4) & 0xF as C would. What happens when a uint8 of
    250 has 10 added? Align this address to a page boundary. What is ~0 in 32 bits?`,
  scientific_calculator: `What is the square root of 2 to 50 digits? What is the sine of 37 degrees? What is the
    log of 5000? What is e^3.5? Find the fifth root of 100. Which angle has a cosine of 0.3? What power of 2 gives
    1000?`,
  amortization: `What will I still owe on the house after 7 years of payments? If I add $200 a month to my
    mortgage, when am I done? How much of my first payment is interest and how much principal? List every payment of
    my car loan. I got a bonus of $10,000; what if I put it toward the loan? How many years do I knock off by paying
    more? How much interest did I pay in year 3? We are 8 years into a 30-year mortgage; what is the balance if we
    sell or refinance now? I inherited some money; how much earlier would a one-off payment get us debt-free? What
    if I round my student loan payment up, or make a 13th payment each year? How much of the principal have I paid
    down so far? When does more of each instalment go to the loan than to the bank?`,
  bond: `What should I pay for a 10-year bond with a 5% coupon when rates are 4%? It sells for 96 and pays 3%
    until 2031; what do I earn if I hold it to maturity? How much does its price fall if yields rise? What is a zero
    that repays $1,000 worth? A government note pays a fixed coupon twice a year and returns its face value in 7
    years; what is it worth at today's market rate? I paid 1,040 for a 1,000 municipal or corporate issue; what is
    my real yield? How sensitive is it to interest rates? How much accrued interest do I owe the seller?`,
  break_even: `My stall costs $800 a month, and each coffee costs $1 and sells for $4; how many cups until I stop
    making a loss? How many subscribers cover our expenses? How many seats must we fill so that the event does not
    lose money? What sales do we need to clear $5,000 after overhead? At what volume is the shop in the black? My
    bakery pays rent and wages of 6,000 a month and clears 2.50 on each loaf; how many must go over the counter?
    Tooling costs 40,000 up front and each part earns 8 over its materials; how many before we recoup it? How many
    members, clients or bookings does the gym or the studio need to pay its bills? How many copies cover the
    printing?`,
  compound_interest: `If I put $10,000 in an account at 5% for 20 years, what will I end up with? I set aside $300
    every month and earn 7% a year; how big is the pot at 65? What does $1,000 turn into if I leave it alone for 30
    years? How much interest will my savings earn? We open a fund for our newborn and pay in $100 a month; what is
    there at 18? A town of 50,000 grows 2% a year; how large is it in 10 years? I am 25 and invest 500 a month in
    the stock market at 8%; what could I have when I retire? What will an inheritance of 40,000 be worth in 15 years
    if it stays invested? A CD pays 4.5%, compounded daily; what is the balance at maturity? If I skip a coffee a
    day and bank the money, how much builds up in a decade? How much does a debt swell if the interest keeps being
    added?`,
  depreciation: `We bought a $30,000 van that lasts 5 years and is then worth $5,000; what do we expense each
    year? What is the laptop worth on the books after 2 years? Spread the cost of this printer over its life. The
    truck is written off at 20% a year; what is it carried at? How much can I deduct each year for the equipment? A
    forklift, a tractor or office furniture loses its value evenly over 7 years. My car drops 15% in value a year;
    what is it worth after five? What goes in the accounts for the third year under the declining method?`,
  discount: `The shoes are $120 with 25% off; what do they cost now? I paid $63 after 30% was taken off; what was
    the tag price? It was $80 and is on sale for $60; how much off is that? Is 20% and then another 10% the same as
    30% off? The store knocks 15% off for members; what is the deal on Black Friday? The sofa is listed at 899 with
    35 percent off this weekend. I have a coupon for 20% on top of the half-price offer; what is the final price?
    What did the coat cost before it was reduced? How much does my staff or student reduction save?`,
  growth_return: `I bought shares for $5,000 and sold them for $8,200 four years later; how did I do per year? Our
    sales went from 2 million to 5 million in 6 years; how fast did they grow each year? At 7% a year, when is my
    money twice as much? The flat cost 200,000 in 2010 and is worth 380,000 today; what is the yearly appreciation?
    We spent $4,000 on ads and made $11,000; what did we get back on it? My portfolio, fund or crypto was worth
    9,000 in 2019 and 31,000 in 2024; what annual rate is that? The city's population rose from 1.2 to 1.9 million
    over two decades; what is the average yearly increase? Users tripled in three years; what is that per year? I
    sold a painting or a watch for more than I paid 12 years ago; what did it earn annually? How many years does it
    take to double at this pace?`,
  inflation: `What will $100 buy in 20 years if prices go up 3% a year? My father earned $15,000 in 1980; what is
    that in today's money? What salary do I need in 10 years to live as I do now? Did my raise beat rising prices?
    How much value does cash under the mattress lose? What will groceries or tuition cost by then? A loaf, a ticket
    or a gallon cost 50 cents in 1970; what is the equivalent now? My pension is fixed; what will it really be worth
    in 15 years? The price index went from 180 to 310; how much is an old wage now? If everything gets 4% dearer
    each year, what will my expenses be at retirement?`,
  irr: `I put in $50,000 and got back 12,000, 15,000, 18,000 and 20,000 over four years; what yearly return is
    that? At what rate does this deal's value come to zero? I paid in and withdrew uneven amounts at odd times; what
    did my portfolio really earn? What does this project yield, given its outlay and inflows? I bought a flat,
    collected rent for six years and sold it; what was my annual return over all those flows? A fund called capital
    three times and paid distributions later; what did investors earn? Which discount rate makes the project just
    break even?`,
  loan_payment: `What is the payment on $350,000 at 6.5% for 30 years? I am financing a $28,000 car over 60 months
    at 7%; how much is it a month? We are buying a house with 20% down; what will the bank want each month? If I
    take out $15,000 for 5 years, what are the instalments? How much do I pay back in all? Would refinancing at a
    lower rate cut my monthly bill? The bank offers 5.9% over 72 months on a truck, a boat or a motorcycle; what
    will it cost me monthly? What are the repayments on a £250,000 mortgage over 25 years? Is a 15-year or a 30-year
    term cheaper in total? With the lender's fees and points, what is the true APR?`,
  margin_markup: `A mug costs me $6 to make; what do I sell it for to keep a 40% margin? I buy at $20 and sell at
    $35; what percent is profit? The shop adds 60% to what it pays the supplier; what is the shelf price? What is
    the most I can pay for stock and still keep 30% of the price? How much do I make on each item? My candles cost
    4.20 in materials and retail at 15; how profitable are they? A restaurant wants food cost to be 30% of the menu
    price. I resell sneakers and want to double my cost; what margin is that? What do I quote so that a quarter of
    the revenue is gross profit?`,
  npv: `A machine costs $100,000 and brings in $30,000 a year for 5 years; is it worth it at 8%? What are these
    future profits worth in today's terms at 10%? Should we go ahead with the project if we require a 12% return?
    After how many years have the solar panels earned back what they cost? Which of two investments creates more
    value? New equipment saves 6,000 annually for five years and costs 20,000 up front; at a 9% cost of money, does
    it make sense? What should I pay today for a business or a rental that brings in these amounts over the coming
    years? Discount this stream of uneven payments. How soon does the upgrade or the heat pump pay for itself?`,
  progressive_tax: `I earn $85,000; the first 11,000 is taxed at 10%, the next part at 12% and the rest at 22%;
    what do I owe? How much of my wages do I keep? Does a raise push me into a higher bracket? What share of my
    income goes to the government overall? Commission is 5% on the first 10,000 and 8% beyond that. The first 100
    units are billed at one rate and the rest at a higher one. Nothing is due on the first 12,570, then 20%, and 40%
    above 50,270; what is the bill on my salary? What is my marginal and my average rate? Water or power is charged
    in blocks that get dearer with use; what is the total? What is the duty on a house in bands?`,
  rate_convert: `My card charges 2% a month; what is that over a year? What does 5% compounded daily really come
    to per year? Which account is better, 4.9% paid monthly or 5% paid yearly? What monthly rate is the same as 12%
    a year? The bank quotes 4.5% APY; what is the stated rate? A lender charges 1.5% per month, per week or per
    fortnight; what is the annual equivalent? The card's APR is 24%, compounded daily; what do I effectively pay?
    Turn a quarterly rate into a yearly one.`,
  sales_tax: `What does a $49.99 item cost with 8.25% tax? The bill is £120 including 20% VAT; what was it before?
    How much tax is in this total? What do I put on the invoice with GST on top? What will I pay at the register
    once tax is added? The receipt shows 54.11 with 7.5% included; what did the goods cost? I am buying a laptop in
    a state or a county that adds 9%; what is the total? What part of this gross amount goes to the tax office?`,
  simple_interest: `I lent my brother $2,000 at 4% for 9 months; how much interest does he owe? A client paid 45
    days late; what interest can I charge? What does $5,000 earn in 3 years if the interest is paid out and not
    reinvested? How much interest builds up per day?`,
  split_amount: `Dinner came to $187 for 6 of us; what is each share with 18% for the waiter? Three of us share a
    $2,400 apartment by room size; who pays what? Divide $100 three ways so that no cent is lost. The heirs get 50,
    30 and 20 parts of the estate. How much should I leave the server on a $64 tab? What does everyone chip in for
    the trip or the gift? Four housemates share the electricity and internet bill; what does each owe? We were five
    at the restaurant and the tab was 183.40. Share a bonus, a prize or the winnings by the hours that each put in.
    How do we divide the cabin's cost when some stayed more nights? What is a 20% tip on the meal?`,
  tvm: `I want $1,000,000 by the time I retire in 30 years; what must I put aside each month at 7%? I owe $6,000
    on a card at 22% and pay $200 a month; how long until it is gone? I have $500,000 and take out $3,000 a month;
    when does it run dry? I can manage $1,800 a month; how expensive a home can I get? The dealer wants 48 payments
    of $450 for a $18,000 car; what rate is that? What do I deposit today to have $50,000 in 10 years? How long
    until my savings reach $100,000? Is it better to take the cash now or the yearly payments? How much should we
    save each month for college, a wedding or a deposit on a house in 5 years? How big a nest egg pays me 4,000 a
    month for 25 years? How much can I spend a year in retirement without running out before 90? A relative promises
    20,000 in 8 years; what is that worth right now at 5%? The lottery offers a million today or 60,000 a year for
    30 years; which is more? I make only the minimum payment; how many years until the balance is zero? What return
    must I earn to turn my savings into the target? How many deposits until I am a millionaire? What is the most I
    can borrow on my budget?`,
  age: `I was born on 15 May 1990; how old am I today? How old was she when she died? How old will my son be on 1
    September 2030? Is someone with this birth date over 21 yet? How many months old is a baby born in January? How
    long has he been with the company, in years and months?`,
  business_days: `How many weekdays are there in March? The order ships in 15 working days; when is that? How many
    days will I be at work between these dates, leaving out Saturdays and Sundays? How many vacation days do I use
    for this trip? The court allows 10 days, not counting weekends or public holidays. A refund takes 5 to 7
    business days from Friday. How many school days or shifts are left this term, without weekends? How many days
    can I bill in this quarter, Monday to Friday?`,
  date_add: `What is the date 45 days after 3 March? My visa lasts 90 days from arrival; when must I leave? The
    lease starts on 1 June and runs for 18 months; when does it end? What was the date six weeks before the wedding?
    The invoice is net 30; when do I have to pay? When is the baby due, 280 days on? I have 30 days to return it;
    what is the last day? What time will it be 36 hours from now? My passport was issued on 14 August 2019 and is
    valid for ten years; when does it run out? My probation ends three months after I start. Take the next dose or
    book the check-up in 8 weeks; which date is that? When is our 1,000th day? I must give 60 days' notice before
    the renewal; by when?`,
  date_diff: `How many days are there from 4 July to 25 December? How long is it until my wedding on 12 June? How
    many weeks have gone by since 1 January? We check in on the 3rd and leave on the 17th; how long is the stay? How
    long have we been together since we met? How many days ago was the moon landing? How much time is left before
    the exam? How many days did the project last from start to finish? How many days till my birthday, the holiday,
    the election or New Year? I quit smoking on 3 February; how many days is that now? How far apart are these two
    dates in months? How many nights is the hotel booking? How many weeks pregnant am I, counting from 10 January?`,
  date_info: `What day was 20 July 1969? Is Christmas on a weekend in 2030? On which day of the week was I born?
    Which week of the year is 14 March in? Does 2100 have a 29 February? How far into the year is this date?`,
  duration: `I started at 8:15 and finished at 5:40 with 45 minutes for lunch; how long did I work? The tracks are
    3:45, 4:12 and 5:08; how long is the album? What is 7 hours 20 minutes as a decimal? How long is 10,000 seconds
    in hours and minutes? I ran 10 km in 52:30; what is my time per km? Add up my shifts for the week. How long did
    I sleep from 11pm to 6:30am? I clocked in at 7:52 and out at 16:31 with a half-hour break. How long is the whole
    series, if the episodes run 42, 47 and 55 minutes? What is my marathon finish at 5:20 a kilometre? How many
    billable hours do these entries make? The film starts at 19:40 and ends at 22:05.`,
  timezone_convert: `If it is 9am in Los Angeles, what time is it in Paris? The webinar starts at 14:00 UTC; when
    is that for me in Chicago? When should I ring my colleague in Mumbai from Toronto? The game kicks off at 8pm UK
    time; when is it on in Melbourne? How many hours ahead is Dubai? I take off from Hong Kong at noon; what does
    the clock say in Seattle or Denver then? Our standup is at 10:00 in Berlin; when is it for the team in Bangalore
    or San Francisco? Is it a decent hour to phone my mother in Manila, Seoul or Auckland? The launch is at midnight
    Eastern; when is that in Europe, Beijing or Brazil? I land at 6am local; what time does my body think it is?`,
  unix_timestamp: `My log says 1718000000; when was that? The API returns created_at as a long number of
    milliseconds. What is midnight on 1 January 2030 in epoch seconds? When does this token's exp fall?`,
  combinatorics: `How many teams of 5 can be picked from 12 players? In how many orders can 8 books stand on a
    shelf? How many 4-digit codes are there? How many different tickets are there when 6 balls are drawn from 49?
    How many games if every team plays every other once? How many hands can be dealt from a deck of cards? How many
    ways can gold, silver and bronze be awarded? How many outfits or menus can I make? How many ways can 6 guests be
    seated? How many licence plates or passwords can be formed from these letters and digits? How many distinct
    arrangements has the word BANANA? How many pairs can be formed among 20 people? How many three-topping pizzas or
    ice cream choices are there?`,
  decimal_arithmetic: `What would Python's decimal module give with 6 digits of precision? Our billing system
    rounds after each multiplication; why is it a cent off? Redo this sum keeping only 4 significant digits at every
    stage.`,
  fraction: `What is 2/3 + 3/4? Simplify 84/126. What is half of 3/4 of a cup? Which fraction is 0.3333…? What is
    5/8 as a decimal? Write 17/5 as a whole number and a fraction. What is 0.69 inches on a tape measure? Which is
    larger, 5/7 or 2/3? What is seven eighths minus a third? I ate 3/8 of the pizza and my friend 1/4; how much is
    left? Cut a board of 5 3/4 inches into three. Add two and a half cups to three quarters of a cup.`,
  gcd_lcm: `One bus comes every 12 minutes and another every 18; when do both arrive together? What is the biggest
    number that goes into both 84 and 126? I have 24 apples and 36 pears; what is the most identical baskets I can
    fill? Hot dogs come in tens and buns in eights; what is the fewest that match? After how many turns do the gears
    align? Cut the ribbons into the longest equal lengths. Three lights, bells or alarms go off every 8, 12 and 20
    seconds; when do they next do so simultaneously? Two planets or runners lap at different periods; when are they
    at the start together again? What is the largest tile that fits both walls with no cutting?`,
  geometry: `How much carpet covers a room 12 by 15 feet? How much water fills a round pool 4 m across and 1.2 m
    deep? How far is it around a circle with a radius of 5? How much soil fits in a raised bed this long, wide and
    high? Is one 16-inch pizza more than two 12-inch ones? How much wrapping covers the outside of a box? How big is
    my plot of land? What does a can or a drum hold? How many cubic feet is a box of 18 by 18 by 24? How many litres
    does my fish tank or rain barrel hold? How much edging goes around a circular flower bed? What is the surface of
    a ball or a dome? How much grain fits in a silo, or sand in a conical pile? How far does a wheel roll in one
    turn? How many square metres is the wall or the lawn?`,
  linear_system: `Two coffees and a muffin cost $9, and one coffee and three muffins cost $12; what does each
    cost? Two numbers add up to 30 and differ by 6; what are they? Solve 3a + 2b = 12 together with a - b = -1. A
    farm has chickens and cows, with 30 heads and 74 legs; how many of each? How much of a 20% and a 50% solution
    make a 30% mixture? Solve 5x + 3 = 18.`,
  matrix: `What is the determinant of this 4 by 4? Does this matrix have an inverse? Multiply A by B. Are these
    vectors linearly independent? Reduce these rows. Find the eigenvalues of [[2, 1], [1, 2]].`,
  modular: `What is 7^222 mod 13? What are the last two digits of 3^1000? Which number times 17 leaves 1 modulo
    3120? Find a number that leaves 2 when divided by 3 and 3 when divided by 5. Encrypt this number with a toy RSA
    key.`,
  percentage: `What is 18% of 250? I got 42 of 50 right; what is my mark in percent? My rent was 1,200 and is now
    1,350; how big a jump is that? Traffic fell from 8,000 to 6,500; by how much in percent? I earn 52,000 and get
    4% more; what is my new pay? 30 is 12% of which number? What portion of the 640 votes is 212? I lost 9 of my 90
    kilos; what percent is that? After going up 10% it is 330; what was it before? What proportion of the class passed, as a percent? Sales dropped by 12%
    from 4,500; what are they now? How much bigger is one figure than the other, relatively? My landlord is raising
    the rent by 7%. What is a 3% commission or a 10% deposit on this amount? The battery went from 90 to 60.`,
  polynomial_roots: `Solve 2x^2 + 3x - 5 = 0. For which x is x^3 - 6x^2 + 11x - 6 zero? A ball's height is -5t^2 +
    20t + 2; when does it hit the ground? Where are the x-intercepts of this curve? Does this equation have real
    solutions?`,
  prime: `Is 104729 a prime? Which primes multiply to give 360? Which numbers divide evenly into 496? What is the
    smallest prime above a million? Can this big number be factored? How many divisors has 720?`,
  ratio: `The recipe serves 4 and uses 300 g of flour; how much for 6? If 5 pens cost $8, what do 12 cost? My
    picture is 1920 by 1080; how tall is it at 800 wide? Mix cement and sand 1 to 3; how much of each for 20 kg? On
    a 1:50000 map, how far is 4 cm? There are 18 boys and 24 girls; what is that in simplest terms? How much oil
    goes in the fuel at 50:1? A batch makes 24 cookies with 2 eggs; how many eggs for 60? Three workers' pay is
    shared 2 to 3 to 5. The model is built at 1:87; how long is the real train? Dilute the cleaner one part to ten.
    Keep the photo's shape when I enlarge it. My car went 300 miles on 10 gallons; how far on 14 at the same rate?
    Halve, double or triple the ingredients.`,
  round_number: `Round 3.14159 to 3 places. What is 12,467 to the nearest hundred? Give 0.004567 to 2 significant
    figures. Does 2.5 go up or down? Cut this off after two decimals. Take the price to the closest 5 cents.`,
  triangle: `A 10 ft ladder stands 3 ft from the wall; how high does it reach? The sides are 5, 7 and 9; what are
    the angles? I walk 3 km north and 4 km east; how far am I from the start? How long is the diagonal of a 16 by 9
    screen? A ramp rises 1 m over 12 m; how steep is it? From 30 m away I look up at 40 degrees to the top of a
    tower; how tall is it? How long must the brace or the guy wire be? A TV is 48 wide and 27 high; what is it
    corner to corner? A tree casts a 15 m shadow with the sun at 35 degrees. How long is the rafter for this rise
    and run? Two ships leave on different bearings; how far apart are they? How much shorter is the path across the
    field? What is the area of a triangular plot with these three sides?`,
  confidence_interval: `In a poll of 1,000 people 52% said yes; where does the true share lie? My 25 samples
    average 8.2 with a deviation of 1.1; between which limits is the real mean, with 95% certainty? 30 of 400
    visitors bought; how far off could that rate be? How sure can I be of this estimate? Put an uncertainty range
    around this result. 412 of 900 respondents agreed; what is the margin? From 12 measurements, give a range for
    the true average. How much could the real defect rate differ from what we saw in the sample?`,
  describe: `What is the average of 88, 92, 79 and 85? Here are my marks; what did I get on average? What is the
    median of these house prices? How consistent are these readings? Are any of these values unusually high or low?
    Give me a summary of this column of numbers. Which number comes up most often? What is a typical day's figure
    from this list? What is my average over these grades, times or temperatures? How volatile or variable are these
    monthly figures? What is the middle salary of this team? Give the highest, the lowest and the total of these
    numbers.`,
  distribution: `What are the chances of 8 or more heads in 10 flips? Heights average 175 with a deviation of 7;
    what share of people are taller than 190? We get 4 calls an hour on average; how likely are 7? If 2% of parts
    are faulty, how likely is a batch of 50 to have none? What are the odds of rolling three sixes in five throws?
    What score puts you in the top 5% of a bell curve? She makes 80% of her shots; what is the chance that she hits
    all ten? A server averages 3 errors a day; what is the probability of a day with none? If I guess on 20
    multiple-choice questions, how likely am I to pass? Scores have a mean of 1050 and an SD of 200; what fraction
    are over 1400? The airline overbooks and 5% do not show; what is the risk that too many turn up? Bulbs last
    1,000 hours on average, give or take 100; how many fail before 850? What is the cutoff for 95% of a t
    distribution?`,
  hypothesis_test: `Version A converted 120 of 2,000 visitors and version B 150 of 2,000; is B really better?
    Patients on the drug improved more than the others; is the effect real or a fluke? Do these two classes really
    differ in their scores? Did the training change the results of the same people? Is this die loaded? Does
    preference depend on gender in this table of counts? Does the machine fill 500 ml on average, as claimed? Is
    there enough evidence that the experiment made a difference? Two fertilizers, diets or teaching methods were
    tried on separate groups; does one outperform the other? Our signup rate went from 3.1% to 3.6% with 10,000
    visitors each; is that just noise? Blood pressure was measured before and after; did it truly fall? I got 62
    heads in 100 flips; is the coin rigged? Do three machines or suppliers differ? Is smoking associated with the
    disease in these counts?`,
  percentile: `What is the p95 of these response times? I scored 82; what share of the class did I beat? Below
    which value do a quarter of these salaries fall? What does it take to be in the top tenth of this list? Where do
    I stand among these results? How slow are the slowest 1% of these requests? Which value separates the bottom 25%
    of the data? My child's mark is higher than what percent of the others in this list?`,
  regression: `Here are hours studied and exam marks; how strongly are they linked? From the last 12 months of
    sales, what should we expect next month? Does ice cream revenue move with the temperature? Which equation best
    describes these points? How much does y rise for each unit of x? Estimate the price from the size, using this
    data. Is there a link between ad spend and revenue over these weeks? Do taller people weigh more in this sample?
    Draw the best straight line through my lab measurements and give its gradient. If the trend of the last years
    goes on, where will we be in 2030? How much of the variation does it explain?`,
  sample_size: `How many customers must I ask to be within 3 points? How much traffic does my experiment need to
    see a lift from 5% to 6%? How many patients should the trial recruit in each arm? Are 200 answers enough for a
    town of 20,000? How long must the A/B test run? How many items should we inspect? I want to estimate approval to
    within 2% at 95% confidence; how many voters must I call? How many people do we need in the study to be able to
    see a 5-point improvement? How many responses make the questionnaire reliable? How many emails must each version
    go to?`,
  weighted_mean: `Homework is 20%, the midterm 30% and the final 50%; what is my overall grade? I have an A in a
    4-credit course and a B in a 3-credit one; what is my GPA? I bought 10 shares at $50 and 30 at $42; what did I
    pay per share overall? What is the combined rate on my three loans of different sizes? 40 people gave 5 stars
    and 12 gave 3; what is the rating? What does this bet pay on average, given each prize and its chance? Labs are
    worth 25%, quizzes 15% and exams 60%; I have 91, 78 and 84. Two classes of different sizes averaged 72 and 81;
    what is the combined average? What does my portfolio return, given each holding's share? What does the blend
    cost per kilo?`,
  bit_field: `What is in bits 12 to 15 of 0xABCD? Is bit 5 on in this status value? Write 3 into the mode field of
    the control register. Which mask selects the upper nibble? Break this instruction word into its fields.`,
  checksum: `What is the CRC of these bytes? Which two bytes go at the end of this Modbus message? My packet fails
    its integrity check; what should the checksum be?`,
  chmod: `What number is rw-r--r--? Who can open a file with mode 640? I want only the owner to read and write my
    key. What do new files get with umask 022?`,
  color_convert: `What is #1E90FF in RGB? Can people read this grey on a white page? Give me the HSL of our brand
    blue. Does the button's text pass the accessibility guidelines? What is this red for the printer?`,
  fixed_point: `Store 0.707 in Q15. What real value is 0x4000 with 14 fractional bits? My chip has no floating
    point; how do I represent this filter coefficient?`,
  integer_repr: `How is -5 stored in a byte? What is 0xFFFE as a signed 16-bit value? What is the largest number
    that 32 bits can hold? Why does my sensor show 65535 for minus one? What is -100 as an 8-bit pattern? Is
    11010110 negative if it is signed?`,
  subnet: `How many devices fit in a /22? Which network is 172.16.5.130/26 in? Are these two machines on the same
    LAN? Which mask do I need for 500 computers? Carve 10.0.0.0/16 into four equal blocks.`,
  transfer_time: `How long does a 90 GB game take on my 50 Mbps line? How fast must the link be to back up 2 TB
    overnight? How much data does an hour of video at 8 Mbit/s use? How long will it take to move my photos to the
    cloud or a USB drive?`,
  case_convert: `Put this sentence in capitals. I typed this with caps lock on; fix it. Turn user_first_name into
    camelCase. Format this as a headline. Make a URL slug style name with hyphens.`,
  check_digit: `Could 4539 1488 0343 6467 be a real card? Did I type this IBAN correctly? What is the missing
    final digit of this ISBN? Is the number under this barcode genuine?`,
  hash: `What is the SHA-256 of "hello"? Give me the MD5 of this text. Does this webhook's signature match my
    secret? Does this content match the published digest?`,
  number_format: `Put separators in 1234567890 so that I can read it. How would a German or a Frenchman write
    1,234.56? Show 0.00000123 with a power of ten. Shorten 4500000 for a dashboard. Show this as a price in yen.`,
  number_words: `How do I write $1,250.75 on a check? How do you say 4,302,000,000 aloud? Spell 118 in letters.
    What is this huge number called? Write this sum in Chinese characters.`,
  roman_numeral: `What is 2024 in Roman numerals? The building says MDCCLXXVI; which year is that? What number is
    LVIII? How would the Romans write 49?`,
  text_codec: `What does SGVsbG8= say? Make this string safe to put in a link. Encode user:password for a Basic
    auth header. This address is full of %2F and %3A; make it readable.`,
  text_count: `How many times does the letter s occur in Mississippi? How many words is my essay? Is this message
    under 280 characters? How long is this string? How often did I use "very" in this text? How many e's, a's or
    vowels does this word have? Does my bio, title or abstract fit in 150 words? Count the lines of this poem.`,
  unicode_inspect: `Why does this name not match although it looks identical? Is there something invisible in this
    text that I copied? Is the a in this domain a real Latin a? Why does this emoji have a length of 7? What is this
    odd character?`,
  bmi: `I am 5'6" and weigh 160 lb; is that healthy? What should someone of 180 cm weigh? Am I too heavy or too
    thin for how tall I am? My doctor says that I am obese at 95 kg; is that right?`,
  decibel: `What is 30 dBm in watts? How loud are two 85 dB speakers at once? The amplifier makes the signal 100
    times stronger; how many dB is that? How much power is left after a loss of 6 dB?`,
  geo_distance: `How far is New York from London? How many km lie between 48.85, 2.35 and 52.52, 13.40? How long
    is the direct flight path between two airports? In which direction is Mecca from here? How far is the boat from
    this GPS position?`,
  molar_mass: `What does one mole of caffeine, C8H10N4O2, weigh? How many moles are in 25 g of table salt? How
    many grams of NaOH make 0.5 mol? What percent of Fe2O3 is iron? How heavy is a molecule of sulfuric acid or
    water?`,
  ohms_law: `How much current does a 60 W bulb take at 120 V? I have 9 V across 470 ohms; what flows? What
    resistance gives 20 mA from 5 volts? Will a 2000 W kettle trip a 15 A breaker? How much heat does the resistor
    give off?`,
}
