# Model-written; not reviewed by a clinician.
high_fever:
  name: High fever
  kind: symptom
  background: 0.035
  parent: fever
  synonyms: [high grade fever, spiking fever, high spiking temperature, burning up with fever, high grade pyrexia]

prolonged_fever:
  name: Prolonged fever
  kind: symptom
  background: 0.008
  parent: fever
  synonyms: [persistent fever, fever of unknown origin, stepwise fever, stepladder fever, unremitting fever,
    fever for several weeks, fever lasting weeks, fever for two weeks, fever for three weeks, fever for 2 weeks,
    fever for 3 weeks, fever for 4 weeks, protracted fever, pyrexia of unknown origin]
  abbreviations: [FUO, PUO]

fever_despite_antibiotics:
  name: No response to antibiotics
  kind: symptom
  background: 0.003
  parent: fever
  synonyms: [fever despite antibiotics, despite broad spectrum antibiotics, unresponsive to antibiotics,
    not improved with antibiotics, failed antibiotic therapy, no improvement despite antibiotics,
    not responding to antibiotics]

gross_haematuria:
  name: Visible haematuria
  kind: symptom
  background: 0.008
  hpo: HP:0012587
  parent: haematuria
  synonyms: [gross hematuria, macroscopic hematuria, frank hematuria, blood tinged urine, clots in urine,
    urinating blood, red colored urine, red tinged urine, pink tinged urine, pink colored urine, urine turned red,
    bright red urine, dark red urine, red discoloration urine, passing red urine, peeing blood, visible blood in urine,
    macrohematuria, red urine, pink urine]

painless_haematuria:
  name: Painless haematuria
  kind: symptom
  background: 0.002
  parent: gross_haematuria
  synonyms: [painless gross hematuria, painless blood in urine, painless red urine]

terminal_haematuria:
  name: Terminal haematuria
  kind: symptom
  background: 0.0005
  parent: gross_haematuria
  synonyms: [blood at end of urination, blood end of stream, blood end of micturition]

synpharyngitic_haematuria:
  name: Recurrent or synpharyngitic haematuria
  kind: symptom
  background: 0.0008
  parent: gross_haematuria
  synonyms: [haematuria with a respiratory infection, synpharyngitic, recurrent gross hematuria,
    hematuria during upper respiratory infection, recurrent episodes hematuria, recurrent red urine]

cola_urine:
  name: Cola-coloured urine
  kind: symptom
  background: 0.004
  parent: dark_urine
  synonyms: [tea colored urine, smoky urine, brown urine, rust colored urine, coke colored urine, coffee colored urine]

frothy_urine:
  name: Frothy urine
  kind: symptom
  background: 0.002
  hpo: HP:0031504
  synonyms: [foamy urine, bubbly urine, foam in urine, froth in urine, sudsy urine]

cloudy_urine:
  name: Cloudy or foul urine
  kind: symptom
  background: 0.006
  hpo: HP:0031967
  synonyms: [cloudy urine, foul smelling urine, malodorous urine, turbid urine, smelly urine, foul urine, strong
    smelling urine, offensive urine, murky urine, wee is cloudy, smelly wee]

pneumaturia:
  name: Pneumaturia or faecaluria
  kind: symptom
  background: 0.0003
  synonyms: [pneumaturia, air in urine, fecaluria, gas in urine, colovesical fistula, bubbles of gas in urine,
    fecal matter in urine, fecal particles urine]

urinary_frequency:
  name: Urinary frequency
  kind: symptom
  background: 0.035
  synonyms: [frequent urination, urinating more often, frequency of urination, frequent voiding, frequency of
    micturition, urinates frequently, frequency and urgency, peeing more often, peeing frequently, pollakiuria, dysuria
    frequency, urinating every hour, voiding more often, weeing all the time, weeing more often, going every half hour,
    keep needing to wee, always needing the toilet, stinging and frequency, micturition and frequency,
    urination and frequency, burning and frequency]

urinary_urgency:
  name: Urinary urgency
  kind: symptom
  background: 0.02
  hpo: HP:0000012
  synonyms: [urge to urinate, urgent need to urinate, urge to void, urgency of micturition, dysuria urgency,
    urge to pee, rush to bathroom urinate]

voiding_difficulty:
  name: Difficulty voiding
  kind: symptom
  background: 0.015
  synonyms: [difficulty urinating, difficulty passing urine, lower urinary tract symptoms, obstructive urinary symptoms,
    difficulty peeing, difficulty with micturition, voiding dysfunction]
  abbreviations: [LUTS]
  denials: [voiding normally, urinating normally]

urinary_hesitancy:
  name: Urinary hesitancy
  kind: symptom
  background: 0.007
  hpo: HP:0000019
  parent: voiding_difficulty
  synonyms: [hesitancy, difficulty initiating urination, straining to urinate, straining to void,
    difficulty starting stream, difficulty starting urination, difficulty initiating stream, straining to pass urine]
  unless_after: [vaccine, speech, gait]

weak_stream:
  name: Weak urinary stream
  kind: symptom
  background: 0.008
  parent: voiding_difficulty
  synonyms: [weak stream, poor stream, decreased force of stream, slow stream, intermittent stream, interrupted stream,
    reduced urinary flow, diminished stream, weak urine flow, poor urine flow, thin urinary stream]
  denials: [good urinary stream, normal urinary stream]

spraying_stream:
  name: Spraying stream
  kind: symptom
  background: 0.0006
  parent: voiding_difficulty
  synonyms: [split stream, urine spraying, double stream, deflected stream]

post_void_dribbling:
  name: Dribbling of urine
  kind: symptom
  background: 0.004
  synonyms: [postvoid dribbling, terminal dribbling, dribbling after urination, urinary dribbling,
    postmicturition dribble]

incomplete_emptying:
  name: Incomplete bladder emptying
  kind: symptom
  background: 0.006
  parent: voiding_difficulty
  synonyms: [incomplete voiding, bladder not empty, bladder still feels full, incomplete emptying, cannot empty bladder,
    difficulty emptying bladder, unable to empty bladder]
  unless_after: [gastric, rectal, bowel]

urinary_retention:
  name: Urinary retention
  kind: symptom
  background: 0.008
  hpo: HP:0000016
  synonyms: [unable to urinate, unable to void, cannot pass urine, unable to pass urine, has not urinated,
    retention of urine, cannot urinate, cannot pee, unable to pee, cannot void, can't pee, can't wee, couldn't wee,
    couldn't pee, cannot wee, can't pass urine, can't urinate, acute retention]

urinary_incontinence:
  name: Urinary incontinence
  kind: symptom
  background: 0.025
  hpo: HP:0000020
  synonyms: [incontinent of urine, urine leakage, leaks urine, loss of bladder control, involuntary loss of urine,
    bladder incontinence, urinary accidents, cannot hold urine, unable to control bladder]
  denials: [continent of urine, normal bladder control]

stress_leakage:
  name: Leakage on coughing or effort
  kind: symptom
  background: 0.005
  parent: urinary_incontinence
  synonyms: [leaks urine coughing, urine leakage sneezing, urine leakage laughing, loss of urine coughing, loses urine
    sneezing, cough stress test, leakage with Valsalva, urine leakage exercise, leakage when coughing, urine leakage
    lifting, incontinence sneezing, incontinence laughing, leak wee when I cough, leak when I sneeze, leak whenever I
    cough, leak wee when I laugh]

urge_leakage:
  name: Leakage with urgency
  kind: symptom
  background: 0.005
  parent: urinary_incontinence
  synonyms: [cannot reach toilet in time, unable to reach bathroom in time, sudden urge leakage,
    leaks before reaching toilet, not make it to bathroom]

continuous_leakage:
  name: Continuous urine leakage
  kind: symptom
  background: 0.001
  parent: urinary_incontinence
  synonyms: [constant dribbling, continuous dribbling, constant urine leakage, urine leaking from vagina,
    continuous incontinence]

bladder_pain_on_filling:
  name: Bladder pain relieved by voiding
  kind: symptom
  background: 0.0005
  synonyms: [pain relieved by urination, pain with bladder filling, pain improves after voiding, pain with full bladder,
    pain relieved by voiding, pain relieved emptying bladder]

flank_pain:
  name: Flank pain
  kind: symptom
  background: 0.02
  hpo: HP:0030157
  synonyms: [loin pain, kidney pain, renal angle pain, flank discomfort, costovertebral pain, CVA pain, flank soreness]

loin_to_groin_pain:
  name: Renal colic or pain radiating to the groin
  kind: symptom
  background: 0.005
  parent: flank_pain
  synonyms: [loin-to-groin pain, radiating to groin, renal colic, ureteric colic, colicky flank pain,
    radiates to testicle, radiates to labia, radiating to scrotum, flank to groin]

urethral_discharge:
  name: Urethral discharge
  kind: symptom
  background: 0.003
  synonyms: [penile discharge, discharge from penis, discharge from meatus, discharge from urethra, penile drip,
    urethral drainage]

purulent_urethral_discharge:
  name: Purulent urethral discharge
  kind: symptom
  background: 0.001
  parent: urethral_discharge
  synonyms: [purulent penile discharge, yellow urethral discharge, pus from urethra, yellow penile discharge,
    green penile discharge, creamy urethral discharge]

watery_urethral_discharge:
  name: Watery urethral discharge
  kind: symptom
  background: 0.0008
  parent: urethral_discharge
  synonyms: [clear urethral discharge, mucoid urethral discharge, clear penile discharge, watery penile discharge]

perineal_pain:
  name: Perineal pain
  kind: symptom
  background: 0.003
  synonyms: [perineal discomfort, pain in perineum, pain between scrotum and anus]

scrotal_pain:
  name: Scrotal pain
  kind: symptom
  background: 0.005
  hpo: HP:0030155
  synonyms: [testicular pain, painful testicle, pain in scrotum, orchialgia, scrotal discomfort, testicular discomfort,
    sore testicle, testalgia, balls hurting, ball hurts, pain in balls, testicle agony]

scrotal_heaviness:
  name: Scrotal heaviness
  kind: symptom
  background: 0.001
  synonyms: [dragging sensation scrotum, heavy feeling testicle, dull ache scrotum]

painful_ejaculation:
  name: Painful ejaculation
  kind: symptom
  background: 0.0006
  synonyms: [ejaculatory pain]

haematospermia:
  name: Haematospermia
  kind: symptom
  background: 0.0003
  synonyms: [blood in semen, bloody ejaculate]

impotence:
  name: Erection difficulty
  kind: symptom
  background: 0.012
  hpo: HP:0000802
  synonyms: [unable to maintain erection, difficulty maintaining erection, difficulty achieving erection,
    inability to achieve erection, weak erections, erection problems, cannot get erection, unable to get erection,
    cannot maintain erection, difficulty keeping erection]

absent_morning_erections:
  name: Absent morning erections
  kind: symptom
  background: 0.001
  parent: impotence
  synonyms: [no nocturnal erections, loss of morning erections]
  denials: [normal morning erections, nocturnal erections present]

prolonged_erection:
  name: Prolonged or painful erection
  kind: symptom
  background: 0.0003
  synonyms: [prolonged erection, persistent erection, erection for hours, rigid corpora, painful erection,
    erection lasting hours, erection will not subside]

penile_pain:
  name: Penile pain
  kind: symptom
  background: 0.0012
  hpo: HP:0040411
  synonyms: [painful penis, tender penis, painful glans]

penile_snap:
  name: Snap during intercourse
  kind: symptom
  background: 0.0002
  synonyms: [popping sound intercourse, rapid detumescence, eggplant deformity, cracking sound penis,
    tunica albuginea tear, immediate loss of erection]

suprapubic_pain:
  name: Suprapubic pain
  kind: symptom
  background: 0.015
  parent: lower_abdominal_pain
  synonyms: [suprapubic discomfort, suprapubic pressure, bladder pain, pain above pubic bone, suprapubic cramping]
